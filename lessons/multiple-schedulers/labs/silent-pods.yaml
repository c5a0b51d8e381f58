kind: incident
cluster: bare
setup: |
  kubectl create deployment web --image=nginx
  kubectl apply -f shop.yaml
  rm shop.yaml
  kubectl run report --image=nginx:1.27 --labels=team=finance --overrides='{"spec":{"schedulerName":"packer"}}'
  sleep 5
files:
  shop.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: shop
    spec:
      replicas: 2
      selector:
        matchLabels: { app: shop }
      template:
        metadata:
          labels: { app: shop }
        spec:
          schedulerName: packer
          containers:
            - name: app
              image: nginx
checks:
  shop-runs:
    expect:
      - { pods: app=shop, count: 2, has: { spec: { schedulerName: default-scheduler } } }
      - object: deploy/shop
        has: { spec: { template: { spec: { schedulerName: default-scheduler } } } }
  report-runs:
    expect:
      - pod: report
        has:
          metadata: { labels: { team: finance } }
          spec: { schedulerName: default-scheduler, containers: [{ image: "nginx:1.27" }] }
  web-stays:
    rule: true
    expect:
      - { pods: app=web, untouched: true }
solution:
  look: |
    kubectl get pods
    kubectl describe pod report | grep Events
  names: kubectl get pods -o custom-columns=POD:.metadata.name,SCHEDULER:.spec.schedulerName
  template: |
    kubectl patch deployment shop \
      -p '{"spec":{"template":{"spec":{"schedulerName":"default-scheduler"}}}}'
  refused:
    run: |
      kubectl patch pod report -p '{"spec":{"schedulerName":"default-scheduler"}}'
    fails: true
  replace: kubectl get pod report -o yaml | sed /schedulerName/d | kubectl replace --force -f -
  confirm: |
    kubectl rollout status deployment shop
    kubectl get pods -o wide
otherRoute: |
  kubectl patch deployment shop --type=json -p '[{"op":"remove","path":"/spec/template/spec/schedulerName"}]'
  kubectl delete pod report
  kubectl run report --image=nginx:1.27 --labels=team=finance
wrong:
  delete-the-pods:
    run: |
      kubectl delete pods -l app=shop
      kubectl get pod report -o yaml | sed /schedulerName/d | kubectl replace --force -f -
    fails: shop-runs
    because: field
  program-name:
    run: |
      kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"schedulerName":"default-scheduler"}}}}'
      kubectl get pod report -o yaml | sed s/packer/kube-scheduler/ | kubectl replace --force -f -
    fails: report-runs
    because: field
  node-name:
    run: |
      kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"schedulerName":"default-scheduler"}}}}'
      kubectl get pod report -o yaml | sed 's/schedulerName: packer/nodeName: node01/' | kubectl replace --force -f -
    fails: report-runs
    because: bypassed
