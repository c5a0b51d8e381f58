setup: |
  kubectl run batch --image=nginx --overrides='{"spec":{"nodeName":"node01","containers":[{"name":"app","image":"nginx","resources":{"requests":{"cpu":"3"}}}]}}'
  kubectl label node node01 disk=ssd
  kubectl taint node node01 repair=disk:NoSchedule
  sleep 5
steps:
  first:
    run: |
      kubectl apply -f manifests/report.yaml
      kubectl events --for pod/report | grep -o '0/3.*' | sed 's/[.,] /&\n/g'
    prints:
      - 0/3 nodes are available
      - 1 node(s) didn't match Pod's node affinity/selector
      - 2 node(s) had untolerated taint(s)
      - no new claims to deallocate
      - 3 Preemption is not helpful
    omits: [Insufficient]
  nodes:
    run: |
      kubectl get nodes -o 'custom-columns=NAME:.metadata.name,DISK:.metadata.labels.disk,TAINTS:.spec.taints[*].key'
    prints: [repair, ssd]
  second:
    run: |
      kubectl taint node node01 repair-
      sleep 10
      kubectl events --for pod/report | tail -1 | grep -o '0/3.*' | sed 's/[.,] /&\n/g'
    prints: [1 Insufficient cpu, 1 No preemption victims found, 2 Preemption is not helpful]
  room:
    run: kubectl describe node node01 | sed -n '/^Non-terminated/,/^  memory/p'
    prints: [batch, 3 (75%)]
  why:
    run: why report
    prints: [Insufficient cpu, disk=ssd, kubectl]
