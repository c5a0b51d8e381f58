# Neither low pod frees enough.
cluster: bare
setup: |
  kubectl apply -f manifests/classes.yaml
  sleep 1
  source manifests/place.sh
  place node01 api high 1
  place node01 web medium 2
  place node01 report low 1
  place node02 db high 3
  place node02 backup low 1
  sleep 5
