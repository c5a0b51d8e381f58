setup: kubectl apply -f manifests/node03.yaml
steps:
  six:
    run: |
      kubectl apply -f manifests/spread.yaml
      kubectl scale deployment web --replicas=6
      sleep 5
      kubectl get pods -o wide --no-headers | awk '{print $7}' | sort | uniq -c
    prints: [2 node01, 2 node02, 2 node03]
