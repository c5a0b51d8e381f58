kind: guided
setup: |
  kubectl taint node node02 team=blue:NoSchedule
  kubectl create namespace logging
checks:
  created:
    expect:
      - object: daemonset/logs
        namespace: logging
        has: { spec: { template: { metadata: { labels: { app: logs } }, spec: { containers: [{ image: fluentd }] } } } }
  everywhere:
    expect:
      - pods: app=logs
        namespace: logging
        has: { metadata: { ownerReferences: [{ kind: DaemonSet, name: logs }] } }
        on: [controlplane, node01, node02]
        spread: { by: kubernetes.io/hostname, each: 1 }
  any-taint:
    after: |
      kubectl taint node node01 hardware=gpu:NoSchedule --overwrite
      sleep 2
      kubectl delete pods -n logging -l app=logs
    wait: 15
    expect:
      - { pods: app=logs, namespace: logging, count: 3 }
  taints-stay:
    rule: true
    expect:
      - { object: node/controlplane, unchanged: [spec.taints] }
      - { object: node/node02, unchanged: [spec.taints] }
solution:
  generate: |
    kubectl create deployment logs -n logging --image=fluentd --dry-run=client -o yaml > logs.yaml
    sed -i 's/kind: Deployment/kind: DaemonSet/' logs.yaml
  refused: { run: kubectl apply -f logs.yaml, fails: true }
  create: |
    sed -i '/replicas:/d; /strategy:/d; /^status:/d' logs.yaml
    kubectl apply -f logs.yaml
  look: |
    kubectl get daemonset -n logging
    kubectl describe nodes | grep -E '^(Name|Taints):'
  tolerate: |
    cat >> logs.yaml <<EOF
          tolerations:
          - operator: Exists
            effect: NoSchedule
    EOF
    kubectl apply -f logs.yaml
  confirm: |
    sleep 10
    kubectl get pods -n logging -o wide
otherRoute: |
  sed 's/agent/logs/' manifests/agent.yaml | kubectl create -n logging -f -
  kubectl patch ds logs -n logging -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}]}}}}'
wrong:
  three-replicas:
    run: kubectl create deployment logs -n logging --image=fluentd --replicas=3
    fails: created
    because: missing
  no-toleration:
    run: sed 's/agent/logs/' manifests/agent.yaml | kubectl create -n logging -f -
    fails: everywhere
    because: spread
  only-these-taints:
    run: |
      sed 's/agent/logs/' manifests/agent.yaml | kubectl create -n logging -f -
      kubectl patch ds logs -n logging -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"team","operator":"Exists"},{"key":"node-role.kubernetes.io/control-plane","operator":"Exists"}]}}}}'
    fails: any-taint
    because: count
  untaint:
    run: |
      sed 's/agent/logs/' manifests/agent.yaml | kubectl create -n logging -f -
      kubectl taint node node02 team-
      kubectl taint node controlplane node-role.kubernetes.io/control-plane-
    fails: taints-stay
    because: changed
