# apply removes what the last apply set and the file has dropped, and keeps what other commands added.
# feature: Deployments
cat > web.yaml <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  labels:
    app: web
    tier: front
spec:
  replicas: 0
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      nodeSelector:
        disk: ssd
      tolerations:
      - {key: gpu, operator: Exists}
      - {key: spot, operator: Exists}
      containers:
      - {name: app, image: nginx}
      - {name: log, image: busybox}
EOF
show() { kubectl get deploy web -o json | jq -c '[.metadata.labels, .spec.replicas, (.spec.template.spec | .nodeSelector, .tolerations, .priorityClassName, [.containers[] | [.name, .image, .resources]])]'; }
kubectl apply -f web.yaml; show
kubectl apply -f web.yaml
kubectl label deploy web owner=me
kubectl set resources deploy web -c app --requests=cpu=100m
kubectl patch deploy web -p '{"spec":{"template":{"spec":{"nodeSelector":{"zone":"a"}}}}}'
kubectl apply -f web.yaml; show
sed -i '/key: spot/d; /tier: front/d; /name: log/d' web.yaml
kubectl apply -f web.yaml --dry-run=client; show
kubectl apply -f web.yaml --dry-run=server -o jsonpath='{.spec.template.spec.containers[*].name}{"\n"}'
kubectl apply -f web.yaml; show
kubectl set image deploy/web app=nginx:1.27
kubectl scale deploy web --replicas=2
kubectl apply -f web.yaml; show
sed -i '/nodeSelector/,/key: gpu/d' web.yaml
kubectl apply -f web.yaml; show
kubectl apply view-last-applied deploy/web
sed -i '/replicas/d' web.yaml
kubectl apply -f web.yaml -o name; show
kubectl rollout status deploy/web --timeout=20s | tail -1
sed 's/app: web/app: shop/' web.yaml | kubectl apply -f -; echo "exit $?"
sed 's/^spec:/spec:\n  strategy: {type: Recreate}/' web.yaml | kubectl apply -f -; echo "exit $?"
kubectl get deploy web -o jsonpath='{.spec.strategy}{"\n"}'
kubectl create deploy old --image=nginx --replicas=0
kubectl create deploy old --image=httpd --replicas=0 --dry-run=client -o yaml | kubectl apply -f -
kubectl get deploy old -o jsonpath='{.spec.template.spec.containers[*].name}{"\n"}'
sleep 2
kubectl get deploy old -o yaml > old.yaml
kubectl label deploy old changed=since
kubectl apply -f old.yaml 2>&1 | tail -2
kubectl apply; echo "exit $?"
kubectl apply web.yaml; echo "exit $?"
