# Memory and CPU requests and limits: wrong units, a request too large, and sharing a node between replicas.
# feature: Resources
alias k=kubectl
k create ns sizing
pod() {
  k apply -n sizing -f - <<EOF
apiVersion: v1
kind: Pod
metadata:
  name: $1
spec:
  nodeSelector:
    kubernetes.io/hostname: node01
  containers:
  - name: main
    image: polinux/stress
    command: ["stress"]
    args: ["--vm", "1", "--vm-hang", "1"]
    resources: $2
EOF
  echo "exit $?"
}
pod units '{requests: {memory: 100MB}}'
pod units '{requests: {memory: 100mi}}'
pod units '{request: {memory: 100Mi}}'
pod units '{requests: {mem: 100Mi}}'
pod units '{requests: {CPU: 1}}'
pod upside-down '{requests: {cpu: 500, memory: 1Gi}, limits: {cpu: 1, memory: 512Mi}}'
pod tiny '{requests: {memory: 100m}}'
pod fine '{requests: {cpu: 0.5, memory: 0.5Gi}, limits: {cpu: "1000m", memory: 1G}}'
pod huge '{requests: {cpu: 100, memory: 1000Gi}}'
sleep 3
k get pod fine; echo "exit $?"
k get pods --namespace=sizing
k -n sizing get pod fine -o jsonpath='{.spec.containers[0].resources}'; echo
k -n sizing describe pod huge | tail -4
k describe node node01 | sed -n '/^Non-terminated/,/^Events/p' | grep -v ^Events
k describe node node01 | grep -A5 Allocatable
k run old --image nginx --requests=cpu=100m; echo "exit $?"
echo '--- three replicas share what is left'
k create deploy blog --image wordpress --replicas 3
k scale deploy blog --replicas 0
k set resources deploy blog; echo "exit $?"
k set resources deploy blog --requests=cpu:1; echo "exit $?"
k set resources deploy blog --requests=memory=1GB; echo "exit $?"
k set resources deploy blog -c blog --requests=cpu=1; echo "exit $?"
k set resources deploy blog --requests=cpu=2 --limits=cpu=1 2>&1 | cut -c1-250
k set resources deploy blog -c=wordpress --requests=cpu=2500m,memory=1Gi --limits=cpu=3,memory=2Gi
k set resources deploy blog --limits=cpu=0,memory=0 --dry-run=client -o yaml | grep -A7 resources:
k scale deploy/blog --replicas=3
sleep 4
k get deploy blog
k run local --image nginx --dry-run=client -o yaml | k set resources -f - --local --requests=cpu=100m -o yaml
k -n sizing set resources pod fine --requests=cpu=100m 2>&1 | head -1 | cut -c1-170
