kind: exam
files:
  render.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: render
    spec:
      replicas: 2
      selector:
        matchLabels:
          app: render
      template:
        metadata:
          labels:
            app: render
        spec:
          containers:
            - name: render
              image: nginx
setup: |
  kubectl create -f manifests/node03.yaml
  sed s/node03/node04/ manifests/node03.yaml | kubectl create -f -
  kubectl label node node01 disk=ssd gen=4
  kubectl label node node02 disk=nvme gen=5
  kubectl label node node03 gen=6
  kubectl label node node04 disk=hdd gen=7
  sleep 10
  kubectl apply -f render.yaml
  sleep 10
checks:
  placed:
    expect:
      - { pods: app=render, count: 2, on: [node02] }
  new-hardware:
    after: |
      kubectl label node node01 disk=hdd gen=12 --overwrite
      kubectl label node node04 disk=optane gen=12 --overwrite
      kubectl cordon node02
      sleep 2
      kubectl delete pods -l app=render
    wait: 15
    expect:
      - { pods: app=render, count: 2, on: [node04] }
  by-generation:
    # A gen that is no number gets past any list of the old generations.
    after: |
      kubectl label node node01 gen=5 --overwrite
      kubectl label node node03 disk=ssd gen=3 --overwrite
      kubectl label node node04 disk=ssd gen=unknown --overwrite
      kubectl cordon node02
      sleep 2
      kubectl delete pods -l app=render
    wait: 15
    expect:
      - { pods: app=render, count: 2, on: [node01] }
  nodes-as-they-were:
    rule: true
    expect:
      - { object: node/node01, unchanged: [spec, metadata.labels] }
      - { object: node/node02, unchanged: [spec, metadata.labels] }
      - { object: node/node03, unchanged: [spec, metadata.labels] }
      - { object: node/node04, unchanged: [spec, metadata.labels] }
solution:
  look: kubectl get nodes -L disk,gen
  generation: |
    cat >> render.yaml <<EOF
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                  - matchExpressions:
                      - { key: gen, operator: Gt, values: ["4"] }
    EOF
  disk: |
    cat >> render.yaml <<EOF
                      - { key: disk, operator: NotIn, values: [hdd] }
    EOF
    kubectl get nodes -l 'gen>4,disk notin (hdd)'
  exists: |
    cat >> render.yaml <<EOF
                      - { key: disk, operator: Exists }
    EOF
  apply: |
    kubectl apply -f render.yaml
    sleep 15
    kubectl get pods -o wide
otherRoute: |
  kubectl patch deploy render -p '{"spec":{"template":{"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"disk","operator":"Exists"},{"key":"disk","operator":"NotIn","values":["hdd"]},{"key":"gen","operator":"Gt","values":["4"]}]}]}}}}}}}'
wrong:
  not-in-alone:
    run: |
      echo '      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: gen, operator: Gt, values: ["4"]}, {key: disk, operator: NotIn, values: [hdd]}]}]}}}' >> render.yaml
      kubectl apply -f render.yaml
    fails: placed
    because: node
  two-terms:
    run: |
      echo '      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: gen, operator: Gt, values: ["4"]}]}, {matchExpressions: [{key: disk, operator: Exists}, {key: disk, operator: NotIn, values: [hdd]}]}]}}}' >> render.yaml
      kubectl apply -f render.yaml
    fails: placed
    because: node
  list-the-disks:
    run: |
      echo '      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: gen, operator: Gt, values: ["4"]}, {key: disk, operator: In, values: [ssd, nvme]}]}]}}}' >> render.yaml
      kubectl apply -f render.yaml
    fails: new-hardware
    because: ready
  list-the-old-generations:
    run: |
      echo '      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: gen, operator: NotIn, values: ["1", "2", "3", "4"]}, {key: disk, operator: Exists}, {key: disk, operator: NotIn, values: [hdd]}]}]}}}' >> render.yaml
      kubectl apply -f render.yaml
    fails: by-generation
    because: node
  rule-out-the-ssd:
    run: |
      echo '      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: gen, operator: Gt, values: ["4"]}, {key: disk, operator: Exists}, {key: disk, operator: NotIn, values: [hdd, ssd]}]}]}}}' >> render.yaml
      kubectl apply -f render.yaml
    fails: by-generation
    because: ready
  label-the-node:
    run: |
      kubectl label node node02 render=yes
      kubectl patch deploy render -p '{"spec":{"template":{"spec":{"nodeSelector":{"render":"yes"}}}}}'
    fails: nodes-as-they-were
    because: changed
