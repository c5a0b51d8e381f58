# Namespaces: -n before or after the verb, -A, the context's namespace, and looking in the wrong one.
# feature: kubectl output
kubectl create ns shop
kubectl create namespace shop; echo "exit $?"
kubectl -n shop run web --image=nginx -l app=web
kubectl run db --image=redis --namespace shop
kubectl --namespace=default run tool --image=busybox
kubectl run lost --image=nginx -n shpo; echo "exit $?"
sleep 4
kubectl get pod web; echo "exit $?"
kubectl get pods -n shpo; echo "exit $?"
kubectl get pod web -n shpo; echo "exit $?"
kubectl describe pod web; echo "exit $?"
kubectl describe pod web -n shpo; echo "exit $?"
kubectl describe pods -n kube-public; echo "exit $?"
kubectl logs web; echo "exit $?"
kubectl delete pod web; echo "exit $?"
kubectl get pods -nshop
kubectl get pods -n=shop --no-headers
kubectl get po -A
kubectl get po --all-namespaces --show-labels -L app
kubectl -A get po; echo "exit $?"
kubectl -o name get po -n shop; echo "exit $?"
kubectl -l app=web -n shop get po; echo "exit $?"
kubectl get po web -A; echo "exit $?"
kubectl get po -A -n default -o name
kubectl get po -A --field-selector metadata.name=web
kubectl get po -A -l app=none; echo "exit $?"
kubectl get nodes -n shop -o name
kubectl get po -n; echo "exit $?"
kubectl get ns
kubectl get ns shop --show-labels
cat > pod.yaml <<EOF
apiVersion: v1
kind: Pod
metadata:
  name: cart
  namespace: shop
spec:
  containers:
  - name: cart
    image: nginx
EOF
kubectl apply -f pod.yaml -n default; echo "exit $?"
kubectl delete -f pod.yaml -n default; echo "exit $?"
sed 's/shop/shpo/' pod.yaml | kubectl apply -f -; echo "exit $?"
kubectl apply -f pod.yaml
kubectl config set-context --current --namespace=shop | sed 's/".*"/NAME/'
kubectl config view --minify | grep namespace:
kubectl config view --minify -o jsonpath='{..namespace}{"\n"}'
kubectl get po -o name
kubectl get deploy
kubectl label po --all -A seen=yes
kubectl delete po -A -l app=web
kubectl delete po db -A; echo "exit $?"
kubectl delete ns default; echo "exit $?"
kubectl delete ns shop -n shop --wait=false
