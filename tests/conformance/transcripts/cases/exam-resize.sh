# Resizing a pod in place: what the resize subresource takes, and what it refuses.
# feature: Resources
alias k=kubectl
k apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata:
  name: app
spec:
  nodeName: node01
  initContainers:
  - {name: setup, image: busybox, resources: {limits: {cpu: 100m, memory: 50Mi}}}
  - {name: logs, image: busybox, restartPolicy: Always, resources: {limits: {cpu: 100m, memory: 50Mi}}}
  containers:
  - name: main
    image: nginx
    resizePolicy:
    - {resourceName: cpu, restartPolicy: NotRequired}
    - {resourceName: memory, restartPolicy: RestartContainer}
    resources:
      limits: {cpu: 700m, memory: 200Mi}
EOF
k run plain --image nginx
k run waiting --image nginx --dry-run=client -o yaml | sed 's/resources: {}/resources: {requests: {cpu: 9, memory: 1Gi}, limits: {memory: 2Gi}}/' | k create -f -
sleep 3
both() { echo "{\"spec\":{\"${3:-containers}\":[{\"name\":\"$1\",\"resources\":{\"requests\":$2,\"limits\":$2}}]}}"; }
resize() { echo "> $*"; k patch pod "$1" --subresource resize --patch "$2" "${@:3}"; echo "exit $?"; }
k patch pod app --patch "$(both main '{"cpu":"800m"}')" 2>&1 | head -1 | cut -c1-140
resize app "$(both main '{"cpu":"800m"}')"
# A kubelet shows that it can resize by reporting a container's resources. This cluster's does not, so do it by hand.
k patch pod app --subresource status --type json -p '[{"op":"add","path":"/status/containerStatuses/0/resources","value":{}}]'
resize app "$(both main '{"cpu":"800m"}')"
resize app "$(both main '{"cpu":"800m"}')"
k get pod app -o jsonpath='{.metadata.generation} {.spec.containers[0].resources}{"\n"}'
resize app '{"spec":{"containers":[{"name":"main","resources":{"requests":{"cpu":"100m"}}}]}}'
resize app '{"spec":{"containers":[{"name":"main","resources":{"requests":{"cpu":"2"}}}]}}'
resize app "$(both mian '{"cpu":"1"}')"
resize app "$(both main '{"ephemeral-storage":"1Gi"}')"
resize app "$(both setup '{"cpu":"200m"}' initContainers)"
resize app '{"spec":{"containers":[{"name":"main","image":"httpd"}]}}' -o 'jsonpath={.spec.containers[0].image}{"\n"}'
resize plain '{"spec":{"containers":[{"name":"plain","resources":{"requests":{"cpu":"100m"}}}]}}'
resize waiting '[{"op":"remove","path":"/spec/containers/0/resources/limits"}]' --type json
resize waiting '[{"op":"remove","path":"/spec/containers/0/resources/requests/cpu"}]' --type json
resize waiting '[{"op":"replace","path":"/spec/containers/0/resources/limits/memory","value":"1500Mi"}]' --type json
resize waiting '[{"op":"replace","path":"/spec/containers/0/resources/requests/cpu","value":"3"}]' --type json
resize app "$(both logs '{"cpu":"200m"}' initContainers)"
KUBE_EDITOR='sed -i s/800m/900m/' k edit pod app --subresource resize; echo "exit $?"
k get pod app --subresource resize -o jsonpath='{.kind} {.spec.containers[0].resources}{"\n"}'
k create deploy web --image nginx --replicas 0
k patch deploy web --subresource resize -p '{}'; echo "exit $?"
k patch pod app --subresource resise -p '{}'; echo "exit $?"
resize app '{"spec":{"containers":[{"name":"main","resizePolicy":[{"resourceName":"cpu","restartPolicy":"RestartContainer"}]}]}}'
resize app '[{"op":"replace","path":"/spec/containers/0/name","value":"other"}]' --type json
resize app "$(both logs '{"ephemeral-storage":"1Gi"}' initContainers)"
resize app '{"metadata":{"labels":{"a":"b"},"annotations":{"c":"d"}}}' -o 'jsonpath=[{.metadata.labels}{.metadata.annotations.c}]{"\n"}'
k run mirror --image nginx --annotations kubernetes.io/config.mirror=1 --overrides '{"spec":{"nodeName":"nowhere"}}'
resize mirror '{}'
k run pooled --image nginx --overrides '{"spec":{"resources":{"requests":{"cpu":"9"}}}}'
resize pooled '{"spec":{"resources":{"requests":{"cpu":"1"}}}}'
sleep 4
k get pod waiting
k describe node node01 | awk '$2 == "app" {print $3, $5, $7, $9}'
