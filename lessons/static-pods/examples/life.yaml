steps:
  create:
    run: |
      scp manifests/web.yaml node01:/etc/kubernetes/manifests/
      sleep 60
      kubectl get pods
    prints: [web-node01, Running]
  owner:
    run: kubectl get pod web-node01 -o custom-columns='OWNER:.metadata.ownerReferences[0].kind,NODE:.spec.nodeName'
    prints: ["Node    node01"]
  delete:
    run: |
      ssh node01 crictl ps --name web -q
      kubectl delete pod web-node01
      sleep 10
      kubectl get pods
      ssh node01 crictl ps --name web -q
    prints: ["Running   0          10s"]
  remove:
    run: |
      ssh node01 rm /etc/kubernetes/manifests/web.yaml
      sleep 10
      kubectl get pods
    prints: [No resources found]
