# Every way of making room breaks a budget.
cluster: bare
setup: |
  kubectl apply -f manifests/classes.yaml
  sleep 1
  source manifests/place.sh
  place node01 api high 2
  place node01 queue low 2
  place node02 db high 2
  place node02 web medium 2
  kubectl create pdb queue --selector=app=queue --min-available=1
  kubectl create pdb web --selector=app=web --min-available=1
  sleep 5
