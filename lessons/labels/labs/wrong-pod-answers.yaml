kind: incident
files:
  shop.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: shop
    spec:
      replicas: 2
      selector:
        matchLabels:
          app: shop
      template:
        metadata:
          labels:
            app: shop
            env: production
        spec:
          nodeSelector:
            disk: ssd
          containers:
            - name: shop
              image: nginx
setup: |
  kubectl label node node01 disk=hdd
  kubectl annotate node node02 disk=ssd
  kubectl run old-shop --image=nginx -l app=shop,env=prod
  kubectl expose pod old-shop --name=shop --port=80
  kubectl apply -f shop.yaml
  sleep 10
checks:
  on-the-ssd:
    expect:
      - { pods: "app=shop,pod-template-hash", count: 2, on: [node02] }
  selected:
    expect:
      - { pods: "app=shop,env=prod,pod-template-hash", count: 2 }
      - { object: deploy/shop, has: { spec: { template: { metadata: { labels: { app: shop, env: prod } } } } } }
  old-pod-out:
    expect:
      - { pod: old-shop, untouched: true, lacks: { metadata: { labels: { app: shop, env: prod } } } }
  as-they-were:
    rule: true
    expect:
      - { object: service/shop, unchanged: [spec.selector] }
      - { object: deploy/shop, unchanged: [spec.template.spec.nodeSelector] }
      - { object: node/node01, unchanged: [spec, metadata.labels.disk] }
solution:
  look: |
    kubectl describe service shop | grep Selector
    kubectl get pods -L app,env
  diagnose: |
    grep -A1 nodeSelector shop.yaml
    kubectl get nodes -L disk
    kubectl describe node node02 | grep disk
  label-the-node: kubectl label node node02 disk=ssd
  fix-the-template: |
    sed -i 's/env: production/env: prod/' shop.yaml
    kubectl apply -f shop.yaml
    sleep 15
  take-out: kubectl label pod old-shop env-
  confirm: kubectl get pods -l app=shop,env=prod -o wide
otherRoute: |
  kubectl label pod old-shop app=evidence --overwrite
  kubectl patch deploy shop -p '{"spec":{"template":{"metadata":{"labels":{"env":"prod"}}}}}'
  kubectl patch node node02 -p '{"metadata":{"labels":{"disk":"ssd"}}}'
wrong:
  label-the-pods:
    run: |
      kubectl label node node02 disk=ssd
      kubectl label pods -l env=production env=prod --overwrite
      kubectl label pod old-shop env-
    fails: selected
    because: field
  label-the-deployment:
    run: |
      kubectl label node node02 disk=ssd
      kubectl label deploy shop env=prod
    fails: selected
    because: count
  label-both-nodes:
    run: kubectl label node node01 node02 disk=ssd --overwrite
    fails: on-the-ssd
    because: node
  change-the-service:
    run: kubectl patch service shop -p '{"spec":{"selector":{"env":"production"}}}'
    fails: as-they-were
    because: changed
  delete-the-old-pod:
    run: kubectl delete pod old-shop
    fails: old-pod-out
    because: replaced
