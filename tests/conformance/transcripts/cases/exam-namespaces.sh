# Working in a namespace by flag and by context, and forgetting which one is current.
# feature: kubectl output
shopt -s expand_aliases
alias k=kubectl
alias kn='kubectl config set-context --current --namespace'
k run web --image nginx -n shop; echo "exit $?"
k create deploy web --image nginx -n shop; echo "exit $?"
k create ns Shop; echo "exit $?"
k create ns shop stock; echo "exit $?"
k create ns shop --dry-run=client -o yaml | tee ns.yaml
k apply -f ns.yaml
k create ns shop; echo "exit $?"
kn shop | sed 's/".*"/NAME/'
k config view --minify | grep namespace:
k create serviceaccount robot
k create sa robot --dry-run=client -o yaml
k create cm settings --from-literal=size=small --from-literal colour=red
k describe cm settings
k run web --image nginx --dry-run=client -o yaml | grep -c namespace
k run web --image nginx
k create deploy api --image nginx --replicas 2
k run web --image httpd -n default
sleep 3
k get pods -A -l run -o custom-columns=NS:.metadata.namespace,NAME:.metadata.name,IMAGE:.spec.containers[0].image
k get pod web -A; echo "exit $?"
k describe pod we | head -2
k describe pod nope; echo "exit $?"
k describe web; echo "exit $?"
k describe deploy -n default; echo "exit $?"
k describe rs -l app=api | sed '/^Events/,$d'
k scale deploy api --replicas 1 -n default; echo "exit $?"
k scale deploy --all --replicas 1
kn shpo > /dev/null
k get pods
k get deploy api; echo "exit $?"
kn default > /dev/null
for ns in $(k get ns -o jsonpath='{.items[*].metadata.name}'); do
  echo "$ns $(k get deploy -n $ns --no-headers 2>/dev/null | wc -l)"
done
k delete ns default; echo "exit $?"
k delete ns shop --wait=false
k run late --image nginx -n shop; echo "exit $?"
k get ns shop
