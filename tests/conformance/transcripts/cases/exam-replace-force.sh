# Fields that cannot change, and replacing the object to change them anyway.
# feature: Validation
alias k=kubectl
k run web --image nginx --overrides '{"spec":{"nodeName":"node01"}}'
sleep 2
k get pod web -o yaml > web.yaml
sed -i 's/nodeName: node01/nodeName: node02/' web.yaml
k create -f web.yaml; echo "exit $?"
k replace -f web.yaml; echo "exit $?"
k replace --force -f web.yaml; echo "exit $?"
sleep 2
k get pod web -o wide
k replace -f web.yaml; echo "exit $?"
k get pod web -o yaml | sed 's/resources: {}/resources: {limits: {memory: 20Mi}}/' | k replace --force --grace-period=0 -f -
sleep 2
k get pod web -o jsonpath='{.status.qosClass}{"\n"}'
k set image pod/web web=nginx:alpine
k set env pod/web A=b 2>&1 | head -1 | cut -c1-120
k patch pod web --type json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"a","operator":"Exists"}}]'
k patch pod web -p '{"spec":{"tolerations":[{"key":"b","operator":"Exists"}]}}'; echo "exit $?"
k patch pod web -p '{"spec":{"nodeSelector":{"disk":"ssd"}}}'; echo "exit $?"
k patch pod web -p '{"spec":{"containers":[{"name":"sidecar","image":"busybox"}]}}'; echo "exit $?"
echo '--- a slip in the new manifest costs the pod'
k get pod web -o yaml | sed 's/restartPolicy/restartpolicy/' | k replace --force -f -; echo "exit $?"
k get pods
k create deploy api --image nginx --dry-run=client -o yaml > api.yaml
k replace -f api.yaml; echo "exit $?"
k apply -f api.yaml
sleep 2
sed -i 's/app: api/app: backend/' api.yaml
k apply -f api.yaml; echo "exit $?"
k replace --force -f api.yaml
sleep 3
k get deploy --show-labels
k create job once --image busybox --dry-run=client -o yaml -- echo hi > job.yaml
cat job.yaml
sed 's/restartPolicy: Never/restartPolicy: Always/' job.yaml | k create -f -; echo "exit $?"
