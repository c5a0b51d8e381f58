kind: fix
cluster: bare
setup: |
  kubectl label node node02 disk=ssd
  kubectl cordon node02
  sleep 2
  kubectl create deployment search --image=nginx --replicas=2 --save-config
  sleep 3
  kubectl uncordon node02
given: kubectl get nodes -L disk
file: manifests/search.yaml
ask: { nodesOf: app=search }
goal: [node02, node02]
options:
  in-the-template:
    - replace: "      containers:"
      with: "      nodeSelector:\n        disk: ssd\n      containers:"
  beside-replicas:
    - replace: "  replicas: 2"
      with: "  replicas: 2\n  nodeSelector:\n    disk: ssd"
  as-a-pod-label:
    - replace: "        app: search\n    spec:"
      with: "        app: search\n        disk: ssd\n    spec:"
answer: in-the-template
