# A silent node whose countdowns have begun, with a pod stuck Terminating on it, and a cordoned node.
kubectl create deployment web --image=nginx --replicas=4
pod stuck '{"nodeName":"node02"}'
pod patient '{"nodeName":"node02","tolerations":[{"operator":"Exists"}]}'
kubectl rollout status deployment/web
ssh node02 systemctl stop kubelet
until kubectl get node node02 -o jsonpath='{.spec.taints[*].effect}' | grep NoExecute; do sleep 1; done
kubectl delete pod stuck --wait=false --grace-period=5
kubectl cordon node01
sleep 20
pod late '{}'
sleep 3
dump -o json --show-managed-fields
