# Two low pods go rather than one medium pod.
cluster: bare
setup: |
  kubectl apply -f manifests/classes.yaml
  sleep 1
  source manifests/place.sh
  place node01 api high 2
  place node01 web medium 2
  place node02 db high 2
  place node02 report low 1
  place node02 backup low 1
  sleep 5
