steps:
  none:
    run: |
      kubectl delete node node01 node02
      kubectl apply -f manifests/problem.yaml
      kubectl get pod problem -o yaml | grep -A6 conditions:
    prints: [no workers available, "reason: Unschedulable", 'status: "False"']
  later:
    run: |
      kubectl apply -f manifests/node03.yaml
      sleep 10
      kubectl get pod problem -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
    prints: ["problem   node03"]
