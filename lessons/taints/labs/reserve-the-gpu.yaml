kind: exam
setup: |
  kubectl label node node01 hardware=gpu
  kubectl create deployment shop --image=nginx --replicas=2 --dry-run=client -o yaml > shop.yaml
  kubectl cordon node01
  kubectl apply -f shop.yaml
  sleep 5
  kubectl uncordon node01
  rm shop.yaml
files:
  trainer.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: trainer
    spec:
      containers:
        - name: app
          image: nginx
checks:
  tainted:
    expect:
      - object: node/node01
        has: { spec: { taints: [{ key: gpu, value: a100, effect: NoSchedule }] } }
  trainer-placed:
    expect:
      - { pod: trainer, on: [node01] }
  others-as-they-were:
    rule: true
    expect:
      - { object: node/node02, unchanged: [spec] }
      - { pods: app=shop, untouched: true }
solution:
  look: kubectl get nodes -L hardware
  taint: kubectl taint node node01 gpu=a100:NoSchedule
  tolerate: |
    cat >> trainer.yaml <<EOF
      tolerations:
        - key: gpu
          value: a100
          effect: NoSchedule
    EOF
  select: |
    cat >> trainer.yaml <<EOF
      nodeSelector:
        hardware: gpu
    EOF
  apply: kubectl apply -f trainer.yaml
  confirm: kubectl get pod trainer -o wide
otherRoute: |
  kubectl patch node node01 -p '{"spec":{"taints":[{"key":"gpu","value":"a100","effect":"NoSchedule"}]}}'
  kubectl run trainer --image=nginx --overrides='{"spec":{"tolerations":[{"key":"gpu","operator":"Exists"}],"nodeSelector":{"kubernetes.io/hostname":"node01"}}}'
wrong:
  toleration-alone:
    run: |
      kubectl taint node node01 gpu=a100:NoSchedule
      kubectl run trainer --image=nginx --overrides='{"spec":{"tolerations":[{"key":"gpu","operator":"Exists"}]}}'
    fails: trainer-placed
    because: luck
  pod-before-taint:
    run: |
      kubectl run trainer --image=nginx --overrides='{"spec":{"nodeSelector":{"hardware":"gpu"}}}'
      kubectl taint node node01 gpu=a100:NoSchedule
    fails: trainer-placed
    because: luck
  node-name:
    run: |
      kubectl taint node node01 gpu=a100:NoSchedule
      kubectl run trainer --image=nginx --overrides='{"spec":{"nodeName":"node01"}}'
    fails: trainer-placed
    because: bypassed
  cordon-the-other:
    run: |
      kubectl taint node node01 gpu=a100:NoSchedule
      kubectl cordon node02
      kubectl run trainer --image=nginx --overrides='{"spec":{"tolerations":[{"key":"gpu","operator":"Exists"}]}}'
    fails: others-as-they-were
    because: changed
