kind: guided
needsKubelet: The schedulers of this chapter and the workers' usage reports exist only in the simulator.
setup: |
  kubectl apply -f manifests/node01.yaml -f manifests/node02.yaml -f manifests/node03.yaml
  sleep 31
  cp manifests/least-usage.js scheduler.js
  deploy-scheduler scheduler.js
  docker network disconnect kind node02
  sleep 100
  kubectl run quiz --image=nginx --overrides='{"spec":{"schedulerName":"my-scheduler"}}'
checks:
  placed:
    expect:
      - { pod: quiz, on: [node03], luck: "off", has: { spec: { schedulerName: my-scheduler } } }
  skips-not-ready:
    after: |
      kubectl annotate node node02 --overwrite schedlab.dev/reported-at=$(kubectl get node node01 -o jsonpath='{.metadata.annotations.schedlab\.dev/reported-at}')
      kubectl run probe --image=nginx --overrides='{"spec":{"schedulerName":"my-scheduler"}}'
    wait: 10
    expect:
      - { pod: probe, on: [node03], luck: "off" }
  skips-stale:
    after: |
      kubectl annotate node node03 schedlab.dev/report-interval-
      sleep 120
      kubectl run probe --image=nginx --overrides='{"spec":{"schedulerName":"my-scheduler"}}'
    wait: 10
    expect:
      - { pod: probe, on: [node01], luck: "off" }
  takes-it-back:
    rule: true
    after: |
      docker network connect kind node02
      sleep 60
      kubectl run probe --image=nginx --overrides='{"spec":{"schedulerName":"my-scheduler"}}'
    wait: 10
    expect:
      - { pod: probe, on: [node02], luck: "off" }
solution:
  look: |
    kubectl get pod quiz -o wide
    kubectl get nodes
  reports: kubectl describe node node02 node03 | grep -E '^Name|-percent|reported-at'
  fix: |
    sed -i '/^function pick/a\  nodes = nodes.filter((n) => n.ready && n.reportAge <= 90);' scheduler.js
    head -7 scheduler.js
  deploy: deploy-scheduler scheduler.js
  again: |
    kubectl delete pod quiz --force
    kubectl run quiz --image=nginx --overrides='{"spec":{"schedulerName":"my-scheduler"}}'
  confirm: why quiz
otherRoute: |
  cat > mine.js <<'EOF'
  const figure = (node, name) => Number(node.annotations[`schedlab.dev/${name}-percent`]);
  const filter = (pod, node) => node.ready && node.reportAge <= 90;
  const score = (pod, node) => -figure(node, 'cpu') - figure(node, 'memory');
  EOF
  deploy-scheduler mine.js
  kubectl delete pod quiz --force
  kubectl run quiz --image=nginx --overrides='{"spec":{"schedulerName":"my-scheduler"}}'
wrong:
  ready-alone:
    run: |
      sed -i '/^function pick/a\  nodes = nodes.filter((node) => node.ready);' scheduler.js
      deploy-scheduler scheduler.js
      kubectl delete pod quiz --force
      kubectl run quiz --image=nginx --overrides='{"spec":{"schedulerName":"my-scheduler"}}'
    fails: skips-stale
    because: node
  age-alone:
    run: |
      sed -i '/^function pick/a\  nodes = nodes.filter((node) => node.reportAge <= 90);' scheduler.js
      deploy-scheduler scheduler.js
      kubectl delete pod quiz --force
      kubectl run quiz --image=nginx --overrides='{"spec":{"schedulerName":"my-scheduler"}}'
    fails: skips-not-ready
    because: ready
  by-name:
    run: |
      sed -i '/^function pick/a\  nodes = nodes.filter((node) => node.name !== "node02" && node.reportAge <= 90);' scheduler.js
      deploy-scheduler scheduler.js
      kubectl delete pod quiz --force
      kubectl run quiz --image=nginx --overrides='{"spec":{"schedulerName":"my-scheduler"}}'
    fails: takes-it-back
    because: node
  pod-left-there:
    run: |
      sed -i '/^function pick/a\  nodes = nodes.filter((node) => node.ready && node.reportAge <= 90);' scheduler.js
      deploy-scheduler scheduler.js
    fails: placed
    because: ready
