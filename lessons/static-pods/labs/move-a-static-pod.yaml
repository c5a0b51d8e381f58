kind: guided
needsKubelet: Only a kubelet reads a manifest folder and reports its pods.
setup: |
  scp manifests/web.yaml node01:/etc/kubernetes/manifests/site.yaml
  ssh node02 mkdir -p /srv/pods
  kubectl run cache --image=redis --dry-run=client -o yaml > cache.yaml
  scp cache.yaml node02:/srv/pods/
  rm cache.yaml
  ssh node02 "sed -i 's|/etc/kubernetes/manifests|/srv/pods|' /var/lib/kubelet/config.yaml"
  ssh node02 systemctl restart kubelet
  sleep 600
checks:
  started:
    expect:
      - pod: web-node02
        has: { metadata: { ownerReferences: [{ kind: Node, name: node02 }] }, spec: { containers: [{ image: nginx }] } }
  stopped:
    # A deleted mirror pod comes back while its file is there.
    after: ssh node01 systemctl restart kubelet
    expect:
      - { pod: web-node01, count: 0 }
  the-rest:
    rule: true
    expect:
      - { pod: cache-node02 }
      - { object: node/node01, has: { status: { conditions: [{ type: Ready, status: "True" }] } } }
solution:
  look: kubectl describe pod web-node01 | grep 'Controlled By'
  find-the-file: |
    ssh node01 grep staticPodPath /var/lib/kubelet/config.yaml
    ssh node01 grep -r name: /etc/kubernetes/manifests
  find-the-folder: ssh node02 grep staticPodPath /var/lib/kubelet/config.yaml
  copy: |
    scp node01:/etc/kubernetes/manifests/site.yaml .
    scp site.yaml node02:/srv/pods/
    sleep 10
    kubectl get pods
  delete-the-mirror: |
    kubectl delete pod web-node01
    sleep 10
    kubectl get pods
  remove: |
    ssh node01 rm /etc/kubernetes/manifests/site.yaml
    sleep 10
    kubectl get pods -o wide
otherRoute: |
  ssh node01 mv /etc/kubernetes/manifests/site.yaml /tmp/
  kubectl run web --image=nginx --dry-run=client -o yaml > web.yaml
  scp web.yaml node02:/srv/pods/web.yaml
wrong:
  usual-folder:
    run: |
      ssh node02 mkdir -p /etc/kubernetes/manifests
      scp manifests/web.yaml node02:/etc/kubernetes/manifests/
    fails: started
    because: missing
  imitate-the-name:
    run: kubectl run web-node02 --image=nginx --overrides='{"spec":{"nodeName":"node02"}}'
    fails: started
    because: field
  delete-the-mirror:
    run: kubectl delete pod web-node01 --force
    fails: stopped
    because: present
  rename-the-file:
    run: ssh node01 mv /etc/kubernetes/manifests/site.yaml /etc/kubernetes/manifests/site.yaml.bak
    fails: stopped
    because: present
  change-the-path:
    run: |
      ssh node02 mkdir -p /etc/kubernetes/manifests
      scp manifests/web.yaml node02:/etc/kubernetes/manifests/
      ssh node02 "sed -i 's|/srv/pods|/etc/kubernetes/manifests|' /var/lib/kubelet/config.yaml"
      ssh node02 systemctl restart kubelet
    fails: the-rest
    because: missing
