# The edges of kubectl set, create service and --subresource.
# feature: kubectl output
kubectl run app --image nginx --dry-run=client -o yaml | tee p.yaml | kubectl create -f -
sleep 2
r() { echo "> $*"; kubectl "$@"; echo "exit $?"; }
r get po --subresource status
r get po app --subresource status
r edit po app --subresource nope
r create svc clusterip a --tcp=x
r create svc clusterip a --tcp=99999
r create svc clusterip a --tcp=80:Bad_
r create svc clusterip a --clusterip None --dry-run=client -o yaml
r create svc externalname e --external-name a.b --dry-run=client -o yaml
r create svc externalname e
r create svc loadbalancer l --tcp 80:http
r set selector svc l 'a in (b,c)'
r set selector po app a=b
r set selector svc l a=b --dry-run=client
r set image po app app=x --local
r set image -f p.yaml app=x --local
r set env -f p.yaml A=x --local -o yaml
r set sa -f p.yaml x --local -o yaml
r set image po app gone app=x
echo '{"apiVersion":"v1","kind":"Pod","metadata":{"name":"x"}}' > e.json
r set resources -f e.json --local --limits cpu=1
echo '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"x"}}' > e.json
r set image -f e.json --local a=b
