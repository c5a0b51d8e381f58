steps:
  add:
    run: |
      kubectl taint node node01 team=blue:NoSchedule
      kubectl describe node node01 | grep Taints
    prints: ["team=blue:NoSchedule"]
  pending:
    run: |
      kubectl taint node node02 team=red:NoSchedule
      kubectl run web --image=nginx
      sleep 5
      kubectl get pod web
      kubectl describe pod web | grep -o '0/3 nodes.*taint(s)'
    prints: ["Pending", "3 node(s) had untolerated taint(s)"]
  tolerate:
    run: |
      kubectl apply -f manifests/tolerant.yaml
      sleep 5
      kubectl get pods -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
    prints: ["tolerant   node01", "web        <none>"]
  remove:
    run: |
      kubectl taint node node02 team=red:NoSchedule-
      sleep 15
      kubectl get pods -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
    prints: ["web        node02"]
