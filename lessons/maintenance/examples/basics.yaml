setup: |
  kubectl create deployment web --image=nginx --replicas=2
  sleep 10
steps:
  cordon:
    run: |
      kubectl cordon node01
      kubectl get nodes
      kubectl get pods -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
    prints: ["Ready,SchedulingDisabled", "   node01"]
  drain:
    run: |
      kubectl drain node01 --ignore-daemonsets
      kubectl get pods -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
    prints: [evicting pod default/web-, node/node01 drained, "   node02"]
    omits: ["   node01"]
  uncordon:
    run: |
      kubectl uncordon node01
      sleep 600
      kubectl get pods -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
    prints: [node/node01 uncordoned, "   node02"]
    omits: ["   node01"]
  restart:
    run: |
      kubectl rollout restart deployment web
      sleep 30
      kubectl get pods -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
    prints: ["   node01"]
