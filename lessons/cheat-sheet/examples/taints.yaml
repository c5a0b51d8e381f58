setup: |
  kubectl create deployment shop --image=nginx
steps:
  add:
    run: |
      kubectl taint node node01 gpu=a100:NoSchedule
      kubectl taint node node01 gpu:NoSchedule-
    prints: ["untainted"]
  list:
    run: |
      kubectl get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints
    prints: ["effect:NoSchedule"]
  tolerate:
    run: |
      kubectl patch deploy shop -p '
      spec:
        template:
          spec:
            tolerations:
            - {key: gpu, operator: Exists, effect: NoSchedule}'
    prints: ["patched"]
