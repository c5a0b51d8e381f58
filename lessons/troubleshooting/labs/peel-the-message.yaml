kind: guided
files:
  api.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: api
    spec:
      replicas: 2
      selector:
        matchLabels: { app: api }
      template:
        metadata:
          labels: { app: api }
        spec:
          nodeSelector:
            disk: sdd
          containers:
            - name: app
              image: nginx
              resources:
                requests:
                  memory: 512Gi
setup: |
  kubectl label node node01 disk=ssd
  kubectl label node node02 disk=hdd
  kubectl cordon node01
  kubectl taint node node02 team=data:NoSchedule
  sleep 2
  kubectl apply -f api.yaml
  sleep 5
checks:
  open:
    expect:
      - { object: node/node01, lacks: { spec: { unschedulable: true } } }
  sized:
    expect:
      - object: deploy/api
        has: { spec: { template: { spec: { containers: [{ resources: { requests: { memory: 512Mi } } }] } } } }
  running:
    expect:
      - object: deploy/api
        has: { spec: { template: { spec: { nodeSelector: { disk: ssd } } } } }
      - { pods: app=api, count: 2, on: [node01] }
  nodes-kept:
    rule: true
    expect:
      - { object: node/node01, unchanged: [metadata.labels] }
      - { object: node/node02, unchanged: [metadata.labels, spec] }
solution:
  read: |
    kubectl describe pods -l app=api | tail -1
    kubectl get nodes -L disk
  uncordon: |
    kubectl uncordon node01
    sleep 10
    kubectl describe pods -l app=api | tail -1
  selector: |
    grep -A1 nodeSelector api.yaml
    sed -i 's/sdd/ssd/' api.yaml
    kubectl apply -f api.yaml
    sleep 3
    kubectl get events | grep Insufficient
  request: |
    grep memory api.yaml
    sed -i 's/512Gi/512Mi/' api.yaml
    kubectl apply -f api.yaml
    sleep 15
  confirm: kubectl get pods -o wide
otherRoute: |
  kubectl set resources deployment api --requests=memory=512Mi
  kubectl patch deployment api -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"ssd"}}}}}'
  kubectl uncordon node01
wrong:
  only-what-it-says:
    run: kubectl uncordon node01
    fails: running
    because: field
  label-to-match-the-typo:
    run: |
      kubectl uncordon node01
      kubectl label node node01 disk=sdd --overwrite
      kubectl set resources deployment api --requests=memory=512Mi
    fails: nodes-kept
    because: changed
  no-request:
    run: |
      kubectl uncordon node01
      sed -i 's/sdd/ssd/; s/512Gi/0/' api.yaml
      kubectl apply -f api.yaml
    fails: sized
    because: field
