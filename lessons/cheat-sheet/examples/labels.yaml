setup: |
  kubectl run web --image=nginx -l env=prod,tier=front
  kubectl create deployment shop --image=nginx
steps:
  add:
    run: |
      kubectl label node node01 disk=hdd
      kubectl label node node01 disk=ssd --overwrite
      kubectl label node node01 disk-
    prints: ["unlabeled"]
  show:
    run: |
      kubectl get nodes -L topology.kubernetes.io/zone
    prints: ["ZONE"]
  select:
    run: |
      kubectl get pods -l 'env in (prod,qa),tier!=db'
    prints: ["web"]
  selector:
    run: |
      kubectl patch deploy shop -p '
      spec:
        template:
          spec:
            nodeSelector: {disk: ssd}'
    prints: ["patched"]
  affinity:
    run: |
      kubectl patch deploy shop -p '
      spec:
        template:
          spec:
            affinity:
              nodeAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                  nodeSelectorTerms:
                  - matchExpressions:
                    - {key: disk, operator: In, values: [ssd]}'
    prints: ["patched"]
