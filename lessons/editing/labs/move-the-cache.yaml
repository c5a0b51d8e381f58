kind: guided
setup: |
  kubectl label node node02 disk=ssd
  kubectl cordon node02
  sleep 2
  kubectl run cache --image=redis:7.4 --labels=app=cache --env=MAX_MEMORY=256mb
  sleep 5
  kubectl uncordon node02
checks:
  moved:
    expect:
      - { pod: cache, on: [node02] }
  same-settings:
    rule: true
    expect:
      - pod: cache
        ready: { min: 0 }
        byHand: true
        has:
          metadata: { labels: { app: cache } }
          spec: { containers: [{ image: "redis:7.4", env: [{ name: MAX_MEMORY, value: 256mb }] }] }
  nodes-as-they-were:
    rule: true
    expect:
      - { object: node/node01, unchanged: [spec, metadata.labels] }
      - { object: node/node02, unchanged: [spec, metadata.labels] }
solution:
  try:
    run: |
      kubectl patch pod cache -p '{"spec":{"nodeSelector":{"disk":"ssd"}}}'
    fails: true
  save: |
    kubectl get pod cache -o yaml > cache.yaml
    grep nodeName cache.yaml
  change: |
    sed -i 's/^  nodeName: .*/  nodeSelector: {disk: ssd}/' cache.yaml
  replace: kubectl replace --force -f cache.yaml
  confirm: kubectl get pod cache -o wide
otherRoute: |
  kubectl delete pod cache
  kubectl run cache --image=redis:7.4 --labels=app=cache --env=MAX_MEMORY=256mb --overrides='{"spec":{"nodeSelector":{"disk":"ssd"}}}'
wrong:
  node-name-left-in:
    run: |
      kubectl get pod cache -o yaml | sed 's/^spec:/spec:\n  nodeSelector: {disk: ssd}/' > cache.yaml
      kubectl replace --force -f cache.yaml
    fails: moved
    because: missing
  node-name-changed:
    run: |
      kubectl get pod cache -o yaml | sed 's/nodeName: node01/nodeName: node02/' > cache.yaml
      kubectl replace --force -f cache.yaml
    fails: moved
    because: bypassed
  settings-lost:
    run: |
      kubectl delete pod cache
      kubectl run cache --image=redis:7.4 --overrides='{"spec":{"nodeSelector":{"disk":"ssd"}}}'
    fails: same-settings
    because: field
  cordon:
    run: |
      kubectl cordon node01
      kubectl get pod cache -o yaml | sed '/nodeName:/d' > cache.yaml
      kubectl replace --force -f cache.yaml
    fails: nodes-as-they-were
    because: changed
