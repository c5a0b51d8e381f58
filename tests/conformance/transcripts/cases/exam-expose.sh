# Exposing pods and Deployments, and counting what a selector matches into answer files.
# feature: Labels and selectors
alias k=kubectl
do='--dry-run=client -o yaml'
for env in dev prod; do
  for tier in front db; do k run $tier-$env --image nginx --labels="env=$env,tier=$tier"; done
done
k create deploy shop --image nginx --replicas 2
k expose deploy shop; echo "exit $?"
k expose shop --port 80; echo "exit $?"
k expose deploy shop --port 80 --type nodeport; echo "exit $?"
k expose deploy shop --port 80 --name 1shop; echo "exit $?"
k expose deploy shop --port 80 --target-port http --name shop-svc --type NodePort $do
k expose deploy shop --port 80 --target-port 8080
k expose deploy shop --port 80; echo "exit $?"
k expose pod db-prod --port=6379 --name db --cluster-ip=None
k run cache --image redis --port 6379 --expose $do
k run cache --image redis --expose; echo "exit $?"
k create service nodeport front --tcp=80:8080 --node-port=30080 $do
k create svc clusterip front --tcp 80 --tcp 443:8443
k create svc nodeport low --tcp=80:80 --node-port=8080; echo "exit $?"
k create svc clusterip empty; echo "exit $?"
k set selector svc front tier=front
k get svc db shop front -o custom-columns=NAME:.metadata.name,TYPE:.spec.type,PORT:.spec.ports[*].port,TARGET:.spec.ports[*].targetPort,SELECTOR:.spec.selector
sleep 3
k describe svc db
mkdir -p answers
k get pods --selector env=dev --no-headers | wc -l > answers/dev.txt
k get all -l env=prod --no-headers | wc -l > answers/prod.txt
k get po -l 'env in (dev,prod),tier!=db' -o name | cut -d/ -f2 > answers/front.txt
k get po -l '!env' --no-headers | grep -c Running | tee answers/other.txt
k get po -l env=test --no-headers | wc -l > answers/none.txt
k get nodes --no-headers | grep -w Ready | wc -l > answers/ready.txt
k describe nodes | grep Taints | grep -vc NoSchedule > answers/open.txt
echo 'kubectl get pods -l env --sort-by=.metadata.labels.tier -o name | sort' > answers/list.sh
head answers/*.txt
sh answers/list.sh
