kind: incident
needsKubelet: Only a kubelet reads a manifest folder and reports its pods.
setup: |
  cat > edge.yaml <<EOF
  apiVersion: v1
  kind: Pod
  metadata:
    name: edge
  spec:
    containers:
      - name: edge
        image: nginx:1.26
  EOF
  scp edge.yaml node01:/etc/kubernetes/manifests/
  rm edge.yaml
  sleep 600
  ssh node01 cp /etc/kubernetes/manifests/edge.yaml /etc/kubernetes/manifests/edge.yaml.bak
  ssh node01 "sed -i 's/image: nginx:1.26/Image: nginx:1.27/' /etc/kubernetes/manifests/edge.yaml"
  sleep 60
checks:
  upgraded:
    # A fresh mirror shows what really runs. An edited one does not.
    after: kubectl delete pod edge-node01 --ignore-not-found
    expect:
      - pod: edge-node01
        has: { metadata: { ownerReferences: [{ kind: Node }] }, spec: { containers: [{ image: "nginx:1.27" }] } }
  next-edit:
    after: ssh node01 sed -i s/nginx:1.27/nginx:1.28/ /etc/kubernetes/manifests/edge.yaml
    expect:
      - { pod: edge-node01, has: { spec: { containers: [{ image: "nginx:1.28" }] } } }
  only-file:
    after: ssh node01 rm /etc/kubernetes/manifests/edge.yaml
    expect:
      - { pod: edge-node01, count: 0 }
solution:
  look: kubectl describe pod edge-node01 | grep -E 'Controlled By|Image:'
  folder: ssh node01 grep -r nginx /etc/kubernetes/manifests
  backup: |
    ssh node01 mv /etc/kubernetes/manifests/edge.yaml.bak /root/
    sleep 30
    kubectl get pods
  log: ssh node01 journalctl -u kubelet | grep -o 'err=.*' | tail -1
  fix: ssh node01 sed -i s/Image:/image:/ /etc/kubernetes/manifests/edge.yaml
  confirm: |
    sleep 10
    kubectl describe pod edge-node01 | grep -E '^Status:|Image:'
otherRoute: |
  ssh node01 sed -i s/1.26/1.27/ /etc/kubernetes/manifests/edge.yaml.bak
  ssh node01 mv /etc/kubernetes/manifests/edge.yaml.bak /etc/kubernetes/manifests/edge.yaml
wrong:
  edit-the-mirror:
    run: kubectl set image pod edge-node01 edge=nginx:1.27
    fails: upgraded
    because: field
  restart-the-kubelet:
    run: ssh node01 systemctl restart kubelet
    fails: upgraded
    because: field
  backup-alone:
    run: ssh node01 rm /etc/kubernetes/manifests/edge.yaml.bak
    fails: upgraded
    because: missing
  typo-alone:
    run: ssh node01 sed -i s/Image:/image:/ /etc/kubernetes/manifests/edge.yaml
    fails: only-file
    because: present
  edit-the-backup:
    run: ssh node01 sed -i s/1.26/1.27/ /etc/kubernetes/manifests/edge.yaml.bak
    fails: next-edit
    because: field
