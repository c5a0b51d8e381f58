setup: |
  scp manifests/web.yaml node01:/etc/kubernetes/manifests/
  kubectl run plain --image=nginx --overrides='{"spec":{"nodeSelector":{"kubernetes.io/hostname":"node01"}}}'
  sleep 605
