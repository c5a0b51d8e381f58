setup: |
  kubectl apply -f manifests/db.yaml
  sleep 5
steps:
  create:
    run: |
      kubectl apply -f manifests/web.yaml
      sleep 5
      kubectl get pod web -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName
    prints: [node02]
  why:
    run: why web
    prints: [Bound to node02, TaintToleration, NodeResourcesFit, NodeResourcesBalancedAllocation]
    omits: [tied]
  events:
    run: kubectl get events --field-selector involvedObject.name=web -o custom-columns=WHO:.reportingComponent,DID:.reason
    prints: ["default-scheduler   Scheduled", "kubelet             Started"]
  no-fit:
    run: |
      kubectl apply -f manifests/huge.yaml
      kubectl describe pod huge | grep -o 'FailedScheduling.*' | sed 's/[:,.] /&\n  /g'
    prints: [0/3 nodes are available, 2 Insufficient cpu, 1 node(s) had untolerated taint]
