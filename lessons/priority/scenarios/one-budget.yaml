# A budget steers the scheduler to a pod of higher priority.
cluster: bare
setup: |
  kubectl apply -f manifests/classes.yaml
  sleep 1
  source manifests/place.sh
  place node01 api high 2
  place node01 web medium 2
  place node02 db high 2
  place node02 queue low 2
  kubectl create pdb queue --selector=app=queue --min-available=1
  sleep 5
