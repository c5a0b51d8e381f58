setup: |
  kubectl apply -f manifests/node01.yaml -f manifests/node02.yaml
  sleep 31
steps:
  reports:
    run: kubectl get node node01 -o yaml | grep '^ *schedlab.dev/'
    prints: ['cpu-percent: "56.0"', "report-interval: 30s"]
  place:
    run: |
      kubectl apply -f manifests/problem.yaml
      why problem
    prints: [Bound to node02]
