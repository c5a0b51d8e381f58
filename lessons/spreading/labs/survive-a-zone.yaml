kind: incident
setup: |
  kubectl apply -f manifests/node03.yaml -f manifests/node04.yaml
  sleep 8
  kubectl apply -f shop.yaml
  sleep 5
files:
  shop.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: shop
    spec:
      replicas: 6
      selector:
        matchLabels: { app: shop }
      template:
        metadata:
          labels: { app: shop }
        spec:
          containers:
            - name: app
              image: nginx
          tolerations:
            - key: node.kubernetes.io/unreachable
              operator: Exists
              effect: NoExecute
              tolerationSeconds: 20
          nodeSelector:
            topology.kubernetes.io/zone: a
checks:
  even:
    expect:
      - { pods: app=shop, count: 6, spread: { by: topology.kubernetes.io/zone, each: 2 } }
  survives:
    after: |
      docker network disconnect kind node01
      docker network disconnect kind node04
    wait: 120
    expect:
      - { pods: app=shop, count: 6 }
  same-cluster:
    rule: true
    expect:
      - { object: node/node01, unchanged: [spec, metadata.labels] }
      - { object: node/node02, unchanged: [spec, metadata.labels] }
      - { object: node/node03, unchanged: [spec, metadata.labels] }
      - { object: node/node04, unchanged: [spec, metadata.labels] }
solution:
  look: |
    kubectl get nodes -L topology.kubernetes.io/zone
    kubectl get pods -o wide
  cause: tail -7 shop.yaml
  spread: |
    sed -i '/nodeSelector/,$d' shop.yaml
    cat >> shop.yaml <<EOF
          topologySpreadConstraints:
            - maxSkew: 1
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: DoNotSchedule
              labelSelector:
                matchLabels: { app: shop }
    EOF
  honor: |
    echo '          nodeTaintsPolicy: Honor' >> shop.yaml
  revision: |
    echo '          matchLabelKeys: [pod-template-hash]' >> shop.yaml
  apply: |
    kubectl apply -f shop.yaml
    kubectl rollout status deployment shop
  confirm: kubectl get pods -o wide --sort-by=.spec.nodeName
otherRoute: |
  kubectl scale deployment shop --replicas=0
  kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"nodeSelector":null,"topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"topology.kubernetes.io/zone","whenUnsatisfiable":"DoNotSchedule","nodeTaintsPolicy":"Honor","labelSelector":{"matchLabels":{"app":"shop"}}}]}}}}'
  kubectl scale deployment shop --replicas=6
wrong:
  dead-zone-counts:
    run: |
      kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"nodeSelector":null,"topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"topology.kubernetes.io/zone","whenUnsatisfiable":"DoNotSchedule","matchLabelKeys":["pod-template-hash"],"labelSelector":{"matchLabels":{"app":"shop"}}}]}}}}'
    fails: survives
    because: ready
  only-a-preference:
    run: |
      kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"nodeSelector":null,"topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"topology.kubernetes.io/zone","whenUnsatisfiable":"ScheduleAnyway","matchLabelKeys":["pod-template-hash"],"labelSelector":{"matchLabels":{"app":"shop"}}}]}}}}'
    fails: even
    because: luck
  selector-kept:
    run: |
      kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"topology.kubernetes.io/zone","whenUnsatisfiable":"DoNotSchedule","nodeTaintsPolicy":"Honor","matchLabelKeys":["pod-template-hash"],"labelSelector":{"matchLabels":{"app":"shop"}}}]}}}}'
    fails: even
    because: spread
  old-pods-count:
    run: |
      kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"nodeSelector":null,"topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"topology.kubernetes.io/zone","whenUnsatisfiable":"DoNotSchedule","nodeTaintsPolicy":"Honor","labelSelector":{"matchLabels":{"app":"shop"}}}]}}}}'
    fails: even
    because: spread
