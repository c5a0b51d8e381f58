setup: |
  kubectl apply -f manifests/node01.yaml -f manifests/node02.yaml -f manifests/node03.yaml
  sleep 31
steps:
  burst:
    run: |
      kubectl apply -f manifests/burst.yaml
      kubectl get pods -l app=burst -o custom-columns=NODE:.spec.nodeName --no-headers | uniq -c
    prints: [6 node02]
  later:
    run: |
      sleep 30
      kubectl describe node node01 node02 node03 | grep -E '^Name|cpu-percent'
    prints: ["86.0"]
