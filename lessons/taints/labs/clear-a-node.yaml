kind: guided
setup: |
  kubectl taint node node02 setup=unfinished:NoSchedule
  kubectl create deployment web --image=nginx --replicas=2
  kubectl run monitor --image=nginx
  sleep 10
checks:
  monitor-tolerates:
    after: kubectl taint node node01 repair=disk:NoExecute --overwrite
    wait: 10
    expect:
      - { pod: monitor, lacks: { spec: { tolerations: [{ key: repair, tolerationSeconds: {} }] } } }
      - { pod: monitor, lacks: { spec: { tolerations: [{ key: null, tolerationSeconds: {} }] } } }
  tainted:
    expect:
      - { object: node/node01, has: { spec: { taints: [{ key: repair, value: disk, effect: NoExecute }] } } }
  node02-open:
    expect:
      - { object: node/node02, lacks: { spec: { taints: [{ key: setup }] } } }
  web-moved:
    expect:
      - { pods: app=web, count: 2, on: [node02] }
  monitor-stays:
    rule: true
    expect:
      - { pod: monitor, untouched: true }
solution:
  look: |
    kubectl get pods -o wide
    kubectl describe node node01 node02 | grep -E '^(Name|Taints):'
  tolerate: |
    kubectl patch pod monitor --type=json -p '[{"op": "add", "path": "/spec/tolerations/-",
      "value": {"key": "repair", "value": "disk", "effect": "NoExecute"}}]'
  taint: |
    kubectl taint node node01 repair=disk:NoExecute
    sleep 5
    kubectl get pods -o wide
  open: kubectl taint node node02 setup-
  confirm: kubectl get pods -o wide
otherRoute: |
  kubectl taint node node02 setup=unfinished:NoSchedule-
  kubectl get pod monitor -o yaml | sed 's/^  tolerations:/&\n  - {key: repair, operator: Exists}/' | kubectl replace -f -
  kubectl taint node node01 repair=disk:NoExecute
wrong:
  taint-first:
    run: |
      kubectl taint node node02 setup-
      kubectl taint node node01 repair=disk:NoExecute
    fails: monitor-stays
    because: replaced
  no-schedule:
    run: |
      kubectl taint node node02 setup-
      kubectl taint node node01 repair=disk:NoSchedule
    fails: web-moved
    because: node
  wrong-effect:
    run: |
      kubectl patch pod monitor --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"repair","value":"disk","effect":"NoSchedule"}}]'
    fails: monitor-tolerates
    because: missing
  time-limit:
    run: |
      kubectl patch pod monitor --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"repair","value":"disk","effect":"NoExecute","tolerationSeconds":3600}}]'
      kubectl taint node node02 setup-
      kubectl taint node node01 repair=disk:NoExecute
    fails: monitor-tolerates
    because: unwanted
  nowhere-to-go:
    run: |
      kubectl patch pod monitor --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"repair","operator":"Exists"}}]'
      kubectl taint node node01 repair=disk:NoExecute
    fails: web-moved
    because: ready
