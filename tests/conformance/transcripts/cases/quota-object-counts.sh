# A ResourceQuota counts objects of any kind, and a workload fills up once it is raised.
# feature: Limit ranges and quotas
kubectl create namespace team
sleep 1
kubectl -n team create quota counts --hard=configmaps=2,count/configmaps=5,services=2,services.nodeports=1,services.loadbalancers=0,count/deployments.apps=1,resourcequotas=1,secrets=1,count/cronjobs.batch=1,count/widgets.example.com=1,count/events=1,count/nodes=1,requests.storage=1Gi,fast.storageclass.storage.k8s.io/requests.storage=1Gi,pods=2
used() { sleep 2; kubectl -n team get quota counts -o jsonpath='{.status.used}{"\n"}'; }
used
kubectl -n team create configmap one
kubectl -n team create configmap two
kubectl -n team create quota second --hard=pods=1
kubectl -n team create deployment web --image=nginx --replicas=3
kubectl -n team create deployment api --image=nginx
kubectl -n team expose deployment web --port=80 --name=outside --type=NodePort
kubectl -n team expose deployment web --port=80 --name=balanced --type=LoadBalancer
kubectl -n team expose deployment web --port=80 --name=inside
kubectl -n team patch service inside -p '{"spec":{"type":"NodePort"}}'
used
kubectl -n team get deploy web -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].message}{"\n"}' | sed 's/"web-[^"]*"/POD/'
kubectl -n team patch quota counts -p '{"spec":{"hard":{"pods":"3"}}}'
kubectl -n team delete service outside
kubectl -n team delete configmap one
sleep 12
used
