kind: guided
setup: |
  kubectl cordon node02
  sleep 2
  kubectl create deployment api --image=nginx --replicas=2
  sleep 5
  kubectl uncordon node02
checks:
  apart:
    expect:
      - { pods: app=api, count: 2, spread: { by: kubernetes.io/hostname, each: 1 } }
  never-shared:
    after: kubectl scale deployment api --replicas=3
    wait: 15
    expect:
      - { pods: app=api, count: 3, ready: 2 }
      - { pods: app=api, ready: 2, has: { spec: { affinity: { podAntiAffinity: {} } } } }
  updates:
    after: kubectl set image deployment/api '*=nginx:1.29.1'
    wait: 30
    expect:
      - pods: app=api
        count: 2
        has: { spec: { containers: [{ image: "nginx:1.29.1" }] } }
        spread: { by: kubernetes.io/hostname, each: 1 }
  nodes-alone:
    rule: true
    expect:
      - { object: node/node01, unchanged: [spec, metadata.labels] }
      - { object: node/node02, unchanged: [spec, metadata.labels] }
      - { object: node/controlplane, unchanged: [spec] }
files:
  apart.yaml: |
    spec:
      template:
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                - topologyKey: KEY
                  labelSelector:
                    matchLabels: { app: APP }
solution:
  look: kubectl get pods -o wide --show-labels
  rule: |
    sed -i 's|KEY|kubernetes.io/hostname|; s|APP|api|' apart.yaml
    cat apart.yaml
    kubectl patch deployment api --patch-file apart.yaml
  stuck: |
    sleep 5
    kubectl get pods -o wide
  make-room: |
    kubectl patch deployment api -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":1}}}}'
  confirm: |
    kubectl rollout status deployment api
    kubectl get pods -o wide
otherRoute: |
  kubectl patch deployment api -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}'
  sed 's|KEY|kubernetes.io/hostname|; s|matchLabels.*|matchExpressions: [{ key: app, operator: In, values: [api] }]|' apart.yaml > mine.yaml
  kubectl patch deployment api --patch-file mine.yaml
wrong:
  only-a-restart:
    run: kubectl rollout restart deployment api
    fails: apart
    because: luck
  preferred:
    run: |
      kubectl patch deployment api -p '{"spec":{"template":{"spec":{"affinity":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"topologyKey":"kubernetes.io/hostname","labelSelector":{"matchLabels":{"app":"api"}}}}]}}}}}}'
    fails: never-shared
    because: ready
  wrong-label:
    run: |
      sed -i 's|KEY|kubernetes.io/hostname|; s|APP|web|' apart.yaml
      kubectl patch deployment api --patch-file apart.yaml
    fails: never-shared
    because: ready
  unstuck-by-hand:
    run: |
      sed -i 's|KEY|kubernetes.io/hostname|; s|APP|api|' apart.yaml
      kubectl scale deployment api --replicas=0
      kubectl patch deployment api --patch-file apart.yaml
      kubectl scale deployment api --replicas=2
    fails: updates
    because: count
