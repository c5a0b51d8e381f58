setup: |
  sleep 1
steps:
  label:
    run: |
      kubectl label node node01 disk=ssd
      kubectl get nodes -l disk=ssd
    prints: [node01]
    omits: [node02]
  deployment:
    run: |
      kubectl create deployment web --image=nginx --replicas=2 --dry-run=client -o yaml > web.yaml
      kubectl apply -f web.yaml
      kubectl patch deployment web -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"ssd"}}}}}'
      sleep 60
      kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName
    prints: [node01]
    omits: [node02]
