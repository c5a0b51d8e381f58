# A namespace's default requests and limits, and a Deployment that they keep from making pods.
# feature: Limit ranges and quotas
alias k=kubectl
k create ns team
k create limitrange defaults -n team; echo "exit $?"
cat > range.yaml <<EOF
apiVersion: v1
kind: LimitRange
metadata:
  name: defaults
  namespace: team
spec:
  limits:
  - default:
      memory: 512Mi
      cpu: 500m
    defaultRequest:
      memory: 256Mi
    max:
      cpu: 1
    min:
      cpu: 100m
    type: Container
EOF
sed 's/defaultRequest/defaultRequests/' range.yaml | k apply -f -; echo "exit $?"
sed '/type:/d' range.yaml | k apply -f -; echo "exit $?"
sed 's/Container/container/' range.yaml | k apply -f -; echo "exit $?"
sed 's/Container/Pod/' range.yaml | k apply -f -; echo "exit $?"
sed 's/256Mi/1Gi/' range.yaml | k apply -f -; echo "exit $?"
k apply -f range.yaml -n default; echo "exit $?"
k apply -f range.yaml
k get limits -n team
k get limitrange defaults --output=yaml --namespace=team
k describe limitrange -n team
k describe ns team
sleep 1
k run outside --image nginx
k run inside --image nginx -n team
k get po -A -o custom-columns=NS:.metadata.namespace,NAME:.metadata.name,RES:.spec.containers[0].resources
k -n team get po inside -o jsonpath='{.metadata.annotations}{"\n"}'
k -n team run greedy --image nginx --dry-run=client -o yaml > greedy.yaml
sed 's/resources: {}/resources: {requests: {cpu: 700m}}/' greedy.yaml | k create -f -; echo "exit $?"
sed 's/resources: {}/resources: {limits: {cpu: 2}}/' greedy.yaml | k create -f -; echo "exit $?"
sed 's/resources: {}/resources: {requests: {cpu: 50m}}/' greedy.yaml | k create --dry-run=server -f -; echo "exit $?"
k -n team create deploy api --image nginx --dry-run=client -o yaml | sed 's/resources: {}/resources: {limits: {cpu: 2}}/' | k apply -f -
sleep 3
k -n team get deploy,rs
k -n team describe deploy api | grep -A5 ^Conditions
k -n team get deploy api -o json | jq -r '.status.conditions[] | select(.type=="ReplicaFailure").message'
k -n team set resources deploy api --limits cpu=1
sleep 4
k -n team get deploy api
