kind: guided
files:
  search.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: search
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: search
      template:
        metadata:
          labels:
            app: search
        spec:
          containers:
            - name: search
              image: nginx
setup: |
  kubectl create -f manifests/node03.yaml
  kubectl label node node03 disk=hdd
  sleep 10
checks:
  labelled:
    expect:
      - { object: node/node01, has: { metadata: { labels: { disk: ssd } } } }
      - { object: node/node02, has: { metadata: { labels: { disk: nvme } } } }
  required:
    expect:
      - { object: deploy/search }
      - { pods: app=search, on: [node01, node02] }
  preferred:
    expect:
      - { pods: app=search, on: [node02], luck: ties }
  falls-back:
    # The label moves, so that neither a rule about the nodes' names nor `NotIn [hdd]` passes.
    after: |
      kubectl label node node01 disk-
      kubectl label node node03 disk=ssd --overwrite
      kubectl cordon node02
      sleep 2
      kubectl delete pods -l app=search
    wait: 15
    expect:
      - { pods: app=search, on: [node03] }
  follows-the-label:
    after: |
      kubectl label node node01 disk=nvme --overwrite
      kubectl label node node02 disk=ssd --overwrite
      sleep 2
      kubectl delete pods -l app=search
    wait: 15
    expect:
      - { pods: app=search, on: [node01], luck: ties }
  nodes-open:
    rule: true
    expect:
      - { object: node/node01, unchanged: [spec] }
      - { object: node/node03, unchanged: [spec, metadata.labels.disk] }
solution:
  label: |
    kubectl label node node01 disk=ssd
    kubectl label node node02 disk=nvme
    kubectl get nodes -L disk
  require: |
    cat >> search.yaml <<EOF
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                  - matchExpressions:
                      - { key: disk, operator: In, values: [ssd, nvme] }
    EOF
  prefer: |
    cat >> search.yaml <<EOF
              preferredDuringSchedulingIgnoredDuringExecution:
                - weight: 50
                  preference:
                    matchExpressions:
                      - { key: disk, operator: In, values: [nvme] }
    EOF
  apply: kubectl apply -f search.yaml
  confirm: kubectl get pods -o wide
otherRoute: |
  kubectl label node node01 disk=ssd
  kubectl label node node02 disk=nvme
  kubectl apply -f search.yaml
  kubectl patch deploy search -p '{"spec":{"template":{"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"disk","operator":"In","values":["ssd"]}]},{"matchExpressions":[{"key":"disk","operator":"In","values":["nvme"]}]}]},"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":1,"preference":{"matchExpressions":[{"key":"disk","operator":"In","values":["nvme"]}]}}]}}}}}}'
wrong:
  preference-alone:
    run: |
      kubectl label node node01 disk=ssd
      kubectl label node node02 disk=nvme
      echo '      affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, preference: {matchExpressions: [{key: disk, operator: In, values: [nvme]}]}}]}}' >> search.yaml
      kubectl apply -f search.yaml
    fails: required
    because: luck
  order-of-values:
    run: |
      kubectl label node node01 disk=ssd
      kubectl label node node02 disk=nvme
      echo '      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: In, values: [nvme, ssd]}]}]}}}' >> search.yaml
      kubectl apply -f search.yaml
    fails: preferred
    because: luck
  nvme-or-nothing:
    run: |
      kubectl label node node01 disk=ssd
      kubectl label node node02 disk=nvme
      echo '      nodeSelector: {disk: nvme}' >> search.yaml
      kubectl apply -f search.yaml
    fails: falls-back
    because: ready
  anything-but-hdd:
    run: |
      kubectl label node node01 disk=ssd
      kubectl label node node02 disk=nvme
      echo '      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: NotIn, values: [hdd]}]}]}, preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: disk, operator: In, values: [nvme]}]}}]}}' >> search.yaml
      kubectl apply -f search.yaml
    fails: falls-back
    because: luck
  prefer-by-name:
    run: |
      kubectl label node node01 disk=ssd
      kubectl label node node02 disk=nvme
      echo '      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: In, values: [ssd, nvme]}]}]}, preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node02]}]}}]}}' >> search.yaml
      kubectl apply -f search.yaml
    fails: follows-the-label
    because: node
  cordon-the-slow-node:
    run: |
      kubectl cordon node03
      kubectl apply -f search.yaml
    fails: nodes-open
    because: changed
