# The seed breaks a tie so that `anything`, which no taint can steer, starts on node01 with the rest.
seed: 1
setup: |
  kubectl taint node node02 closed:NoSchedule
  kubectl apply -f manifests/matrix.yaml
  sleep 10
  kubectl taint node node02 closed-
  test "$(kubectl get pod anything -o jsonpath='{.spec.nodeName}')" = node01
