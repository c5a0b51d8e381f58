kind: incident
files:
  api.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: api
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: api
      template:
        metadata:
          labels:
            app: api
        spec:
          containers:
            - name: api
              image: nginx
          tolerations:
            - operator: Exists
              effect: NoExecute
setup: |
  kubectl taint node node02 team=blue:NoExecute
  kubectl cordon node02
  kubectl apply -f api.yaml
  sleep 5
  kubectl uncordon node02
  ssh node01 systemctl stop kubelet
  sleep 65
checks:
  node-back:
    expect:
      - { object: node/node01, has: { status: { conditions: [{ type: Ready, status: "True" }] } } }
  serving:
    expect:
      - { pods: app=api, count: 1, on: [node01, node02] }
  replaced-in-time:
    # A fresh pod has the template's tolerations, and may be on either worker. The old one may still be terminating.
    after: |
      kubectl delete pods -l app=api --wait=false
      sleep 10
      node=$(kubectl get pods -l app=api --sort-by=.metadata.creationTimestamp -o jsonpath='{.items[-1:].spec.nodeName}')
      ssh "$node" systemctl stop kubelet
    wait: 120
    expect:
      - { pods: app=api, count: 1, on: [node01, node02] }
  may-stay:
    rule: true
    expect:
      - object: deploy/api
        lacks: { spec: { template: { spec: { tolerations: [{ key: null, tolerationSeconds: {} }] } } } }
      - object: deploy/api
        lacks: { spec: { template: { spec: { tolerations: [{ key: team, tolerationSeconds: {} }] } } } }
  as-it-was:
    rule: true
    expect:
      - { object: deploy/api, unchanged: [spec.replicas] }
      - { object: node/node02, has: { spec: { taints: [{ key: team, value: blue, effect: NoExecute }] } } }
solution:
  look: |
    kubectl get nodes
    kubectl get pods -o wide
  diagnose: |
    kubectl describe pod -l app=api | grep Tolerations
    kubectl describe node node01 node02 | grep -A1 Taints
  restart: |
    ssh node01 systemctl start kubelet
    sleep 15
    kubectl get nodes
  narrow: |
    sed -i 's/- operator: Exists/- key: team\n          value: blue/' api.yaml
    tail -4 api.yaml
  limit: |
    cat >> api.yaml <<EOF
            - key: node.kubernetes.io/unreachable
              operator: Exists
              effect: NoExecute
              tolerationSeconds: 30
    EOF
  apply: |
    kubectl apply -f api.yaml
    sleep 10
    kubectl describe pod -l app=api | grep -A2 Tolerations
otherRoute: |
  kubectl patch deploy api -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"team","operator":"Exists"}]}}}}'
  ssh controlplane "sed -i '/- kube-apiserver/a\    - --default-unreachable-toleration-seconds=45' /etc/kubernetes/manifests/kube-apiserver.yaml"
  ssh node01 systemctl restart kubelet
  sleep 60
  kubectl rollout restart deploy api
wrong:
  restart-alone:
    run: ssh node01 systemctl start kubelet
    fails: replaced-in-time
    because: ready
  default-wait:
    run: |
      ssh node01 systemctl start kubelet
      kubectl patch deploy api -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"team","operator":"Exists"}]}}}}'
    fails: replaced-in-time
    because: ready
  nowhere-to-go:
    run: |
      ssh node01 systemctl start kubelet
      kubectl patch deploy api -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":30}]}}}}'
    fails: replaced-in-time
    because: ready
  limit-on-every-taint:
    run: |
      ssh node01 systemctl start kubelet
      echo '          tolerationSeconds: 30' >> api.yaml
      kubectl apply -f api.yaml
    fails: may-stay
    because: unwanted
  edit-the-pod:
    run: |
      ssh node01 systemctl start kubelet
      sleep 20
      kubectl patch $(kubectl get pods -l app=api -o name) --type=json -p '[{"op":"add","path":"/spec/tolerations/0/tolerationSeconds","value":30}]'
    fails: replaced-in-time
    because: ready
  untaint:
    run: |
      ssh node01 systemctl start kubelet
      kubectl taint node node02 team-
      kubectl patch deploy api -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute","tolerationSeconds":30}]}}}}'
    fails: as-it-was
    because: field
