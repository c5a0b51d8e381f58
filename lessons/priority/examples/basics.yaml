steps:
  classes:
    run: |
      kubectl create priorityclass low --value=10
      kubectl create priorityclass high --value=1000
      kubectl get priorityclass
    prints: ["system-cluster-critical   2000000000", "system-node-critical      2000001000"]
  preempt:
    run: |
      kubectl apply -f manifests/batch.yaml
      sleep 10
      kubectl apply -f manifests/checkout.yaml
      sleep 5
      kubectl get pods
      kubectl get pod checkout -o custom-columns=PRIORITY:.spec.priority,NOMINATED:.status.nominatedNodeName
    prints: ["Terminating", "Pending", "1000       node0"]
  after:
    run: |
      sleep 35
      kubectl get pods
      kubectl get events --field-selector reason=Preempted -o custom-columns=POD:.involvedObject.name,MESSAGE:.message
    prints: ["checkout                 1/1     Running", "Pending", "Preempted by pod"]
    omits: ["Terminating"]
