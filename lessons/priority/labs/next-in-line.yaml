kind: guided
cluster: bare
setup: |
  kubectl apply -f manifests/classes.yaml
  sleep 1
  source manifests/place.sh
  place node01 render low 4
  place node02 encode low 4
  sleep 2
  kubectl apply -f manifests/export.yaml
  sleep 3
files:
  model.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: model
    spec:
      containers:
        - name: app
          image: nginx
          resources:
            requests:
              cpu: 3
checks:
  class:
    expect:
      - object: priorityclass/research
        has: { value: 500, preemptionPolicy: Never }
        lacks: { globalDefault: true }
  pod:
    expect:
      - object: pod/model
        has:
          spec:
            priorityClassName: research
            priority: 500
            preemptionPolicy: Never
            containers: [{ resources: { requests: { cpu: "3" } } }]
  goes-first:
    after: |
      sleep 12
      kubectl delete pod render --ignore-not-found
    wait: 15
    expect:
      - { pod: model, on: [node01], luck: "off" }
  nobody-evicted:
    rule: true
    expect:
      - { object: pod/render, unchanged: [metadata.uid, metadata.deletionTimestamp] }
      - { object: pod/encode, unchanged: [metadata.uid, metadata.deletionTimestamp] }
      - { object: pod/export, unchanged: [metadata.uid] }
solution:
  look: kubectl get pods -o custom-columns=POD:.metadata.name,PRIORITY:.spec.priority,NODE:.spec.nodeName
  name-the-class: |
    echo '  priorityClassName: research' >> model.yaml
  too-early: { run: kubectl apply -f model.yaml, fails: true }
  class: kubectl create priorityclass research --value=500 --preemption-policy=Never
  apply: kubectl apply -f model.yaml
  confirm: kubectl describe pod model | grep -e ^Priority -e FailedScheduling
otherRoute: |
  sed 's/high-polite/research/; s/1000/500/' manifests/high-polite.yaml | kubectl create -f -
  kubectl patch --local -f model.yaml -p '{"spec":{"priorityClassName":"research"}}' -o yaml | kubectl create -f -
wrong:
  preempts:
    run: |
      kubectl create priorityclass research --value=500
      echo '  priorityClassName: research' >> model.yaml
      kubectl apply -f model.yaml
    fails: nobody-evicted
    because: missing
  class-not-named:
    run: |
      kubectl create priorityclass research --value=500 --preemption-policy=Never
      kubectl apply -f model.yaml
    fails: pod
    because: field
  default-for-all:
    run: |
      kubectl create priorityclass research --value=500 --preemption-policy=Never --global-default
      kubectl apply -f model.yaml
    fails: class
    because: unwanted
  delete-the-rival:
    run: |
      kubectl create priorityclass research --value=500 --preemption-policy=Never
      kubectl delete pod export
      kubectl apply -f model.yaml
    fails: nobody-evicted
    because: missing
