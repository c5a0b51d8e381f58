# There are easy victims, but the new pod may not preempt.
cluster: bare
setup: |
  kubectl apply -f manifests/classes.yaml
  sleep 1
  source manifests/place.sh
  kubectl apply -f manifests/high-polite.yaml
  place node01 web medium 2
  place node01 report low 2
  place node02 db high 3
  place node02 backup low 1
  sleep 5
