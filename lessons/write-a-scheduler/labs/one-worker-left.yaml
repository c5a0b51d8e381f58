kind: incident
needsKubelet: The schedulers of this chapter and the workers' usage reports exist only in the simulator.
setup: |
  cp manifests/wants-two-workers.js scheduler.js
  deploy-scheduler scheduler.js
  kubectl delete node node02
  kubectl annotate node node01 schedlab.dev/report-interval=30s
  sed 's/least-usage/my-scheduler/; s/burst/problems/; s/replicas: 6/replicas: 3/' manifests/burst.yaml | kubectl apply -f -
  sleep 90
checks:
  running:
    expect:
      - { pods: app=problems, count: 3, on: [node01], luck: "off" }
  still-lowest:
    rule: true
    after: |
      kubectl apply -f manifests/node02.yaml -f manifests/node03.yaml
      sleep 35
      kubectl annotate node node01 node02 node03 schedlab.dev/report-interval-
      kubectl annotate node node01 --overwrite schedlab.dev/cpu-percent=70 schedlab.dev/memory-percent=60
      kubectl annotate node node02 --overwrite schedlab.dev/cpu-percent=30 schedlab.dev/memory-percent=30
      kubectl annotate node node03 --overwrite schedlab.dev/cpu-percent=10 schedlab.dev/memory-percent=80
      kubectl run probe --image=nginx --overrides='{"spec":{"schedulerName":"my-scheduler"}}'
    wait: 10
    expect:
      - { pod: probe, on: [node02], luck: "off" }
  none-is-no-error:
    rule: true
    after: |
      kubectl delete node node01
      kubectl run probe --image=nginx --overrides='{"spec":{"schedulerName":"my-scheduler"}}'
    wait: 5
    expect:
      - object: pod/probe
        has: { status: { conditions: [{ type: PodScheduled, status: "False", reason: Unschedulable }] } }
  same-deployment:
    rule: true
    expect:
      - { object: deploy/problems, unchanged: [spec] }
solution:
  look: |
    kubectl get pods
    kubectl get nodes
  why: why $(kubectl get pods -o jsonpath='{.items[0].metadata.name}')
  read: head -8 scheduler.js
  fix: |
    sed -i 's/length > 1/length > 0/' scheduler.js
    deploy-scheduler scheduler.js
  confirm: kubectl get pods -o wide
otherRoute: deploy-scheduler manifests/least-usage.js
wrong:
  no-guard:
    run: |
      sed -i 's/if (workers.length > 1) //' scheduler.js
      deploy-scheduler scheduler.js
    fails: none-is-no-error
    because: field
  first-worker:
    run: |
      deploy-scheduler manifests/first-worker-wins.js
    fails: still-lowest
    because: node
  not-deployed:
    run: |
      sed -i 's/length > 1/length > 0/' scheduler.js
    fails: running
    because: ready
  default-scheduler:
    run: |
      kubectl patch deploy problems -p '{"spec":{"template":{"spec":{"schedulerName":"default-scheduler"}}}}'
    fails: same-deployment
    because: changed
