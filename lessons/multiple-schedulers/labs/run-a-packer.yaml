kind: guided
setup: |
  kubectl apply -f manifests/busy.yaml
  sleep 5
checks:
  running:
    expect:
      - { pods: app=packer, namespace: kube-system }
  packed:
    expect:
      - pod: batch
        on: [node01]
        luck: ties
        has: { spec: { schedulerName: packer } }
  by-score:
    rule: true
    expect:
      - { object: node/node02, unchanged: [spec] }
      - { pod: busy, untouched: true, byHand: true }
  no-selector:
    expect:
      - pod: batch
        has: { spec: { nodeSelector: null, affinity: null } }
solution:
  pod: |
    kubectl apply -f manifests/batch.yaml
    kubectl describe pod batch | grep -e ^Status -e Events
  config: |
    kubectl -n kube-system create configmap packer \
      --from-file=config.yaml=manifests/packer-config.yaml
  start: |
    kubectl apply -f manifests/packer-access.yaml -f manifests/packer.yaml
    kubectl -n kube-system rollout status deployment packer
  confirm: kubectl get events -o wide | grep Scheduled
otherRoute: |
  sed 's/leaderElect: false/resourceName: packer/' manifests/packer-config.yaml > config.yaml
  kubectl -n kube-system create configmap packer --from-file=config.yaml
  kubectl apply -f manifests/packer-access.yaml -f manifests/packer.yaml -f manifests/batch.yaml
wrong:
  wrong-key:
    run: |
      kubectl -n kube-system create configmap packer --from-file=manifests/packer-config.yaml
      kubectl apply -f manifests/packer-access.yaml -f manifests/packer.yaml -f manifests/batch.yaml
    fails: running
    because: ready
  wrong-namespace:
    run: |
      kubectl create configmap packer --from-file=config.yaml=manifests/packer-config.yaml
      kubectl apply -f manifests/packer-access.yaml -f manifests/packer.yaml -f manifests/batch.yaml
    fails: running
    because: ready
  default-scheduler:
    run: |
      kubectl -n kube-system create configmap packer --from-file=config.yaml=manifests/packer-config.yaml
      kubectl apply -f manifests/packer-access.yaml -f manifests/packer.yaml
      sleep 10
      sed /schedulerName/d manifests/batch.yaml | kubectl apply -f -
    fails: packed
    because: field
  cordon:
    run: |
      kubectl cordon node02
      kubectl -n kube-system create configmap packer --from-file=config.yaml=manifests/packer-config.yaml
      kubectl apply -f manifests/packer-access.yaml -f manifests/packer.yaml
      sleep 10
      kubectl apply -f manifests/batch.yaml
    fails: by-score
    because: changed
needsKubelet: The second scheduler runs in a container, which only a kubelet can start.
