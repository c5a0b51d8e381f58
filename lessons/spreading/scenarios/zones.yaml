# Three zones of two workers. Zone c is busy enough to outweigh the default spreading.
setup: |
  for node in node03:c node04:a node05:b node06:c; do
    sed "s/node03/${node%:*}/; s/zone: c/zone: ${node#*:}/" manifests/node03.yaml | kubectl apply -f -
  done
  kubectl create namespace batch
  for node in node03 node06; do
    sed "s/node02/$node/; s/name: report/name: report-$node/" manifests/report.yaml | kubectl apply -n batch -f -
  done
  kubectl apply -f manifests/web.yaml
  sleep 10
