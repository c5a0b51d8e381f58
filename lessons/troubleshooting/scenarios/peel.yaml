files:
  proxy.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: proxy
    spec:
      nodeName: node02
      containers:
        - name: app
          image: nginx
          ports: [{ containerPort: 80, hostPort: 8080 }]
  shop.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: shop
    spec:
      nodeSelector: { disk: ssd }
      containers:
        - name: app
          image: nginx
          ports: [{ containerPort: 80, hostPort: 8080 }]
          resources:
            requests: { cpu: 2 }
setup: |
  kubectl run batch --image=nginx --overrides='{"spec":{"nodeName":"node01","containers":[{"name":"app","image":"nginx","resources":{"requests":{"cpu":"3"}}}]}}'
  kubectl apply -f proxy.yaml
  kubectl label node node01 disk=ssd
  kubectl taint node node01 repair=disk:NoSchedule
  kubectl cordon node01
  sleep 5
  kubectl apply -f shop.yaml
  sleep 5
