# The three kinds of patch on tolerations, containers and taints, and patches that are written wrongly.
# feature: Taints and tolerations
kubectl create deploy web --image=nginx --replicas=0
kubectl run solo --image=nginx --overrides='{"spec":{"nodeName":"node02"}}'
show() { kubectl get deploy web -o json | jq -c '.spec.template.spec | [.nodeSelector, .tolerations, [.containers[] | .name + "=" + .image]]'; }
try() { kubectl patch "$@"; echo "exit $?"; }
try deploy web -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"a","operator":"Exists"}]}}}}'
try deploy web --patch '{"spec":{"template":{"spec":{"tolerations":[{"key":"b","operator":"Exists"}],"containers":[{"name":"log","image":"busybox"}]}}}}'; show
try deploy/web --type=json -p='[{"op":"add","path":"/spec/template/spec/tolerations/-","value":{"key":"c","operator":"Exists"}}]'; show
try deploy web -p '{"spec":{"template":{"spec":{"containers":[{"name":"log","$patch":"delete"}]}}}}'; show
try deploy web --type merge -p '{"spec":{"template":{"spec":{"containers":[{"name":"only","image":"httpd"}]}}}}'; show
cat > patch.yaml <<EOF
spec:
  template:
    spec:
      nodeSelector:
        kubernetes.io/os: linux
        disk: ssd
EOF
try deploy web --patch-file patch.yaml; show
try deploy web --patch "$(cat patch.yaml)"
try deploy web --type json -p '[{op: remove, path: /spec/template/spec/nodeSelector/kubernetes.io~1os}]'; show
try deploy web -p '{"spec":{"template":{"spec":{"nodeSelector":null}}}}' --dry-run=client; show
try deploy web -p '{"spec":{"template":{"spec":{"nodeSelector":null}}}}' -o name; show
kubectl create cm note --dry-run=client -o yaml | try -f - --local -p '{"data":{"a":"b"}}' -o yaml
try deploy web -p '{"spec":{"nodeSelector":{"disk":"ssd"}}}'
try deploy web -p '{"spec":{"replicas":"2"}}'
try deploy web -p '{"spec":{"template":{"spec":{"containers":[{"image":"redis"}]}}}}'
try deploy web -p '{"spec":{"template":{"spec":{"nodeSelector":{"ssd":true}}}}}'
try deploy web --type=merge -p '{"spec":{"template":{"spec":{"containers":[{"name":"only"}]}}}}'
try deploy web -p '[{"op":"replace","path":"/spec/replicas","value":2}]'
try deploy web --type=json -p '{"spec":{"replicas":2}}'
try deploy web --type=json -p '[{"op":"remove","path":"/spec/template/spec/affinity"}]'
try deploy web --type=json -p '[{"op":"test","path":"/spec/replicas","value":9}]'
try deploy web --type=yaml -p '{}'
try deploy web -p 'replicas=2'
try deploy web
try deploy nope -p '{}'
try node node01 -p '{"spec":{"unschedulable":true}}'
try node node01 -p '{"spec":{"unschedulable":false,"taints":[{"key":"gpu","effect":"NoSchedule"}]}}'
try node node01 -p '{"spec":{"taints":[{"key":"gpu","effect":"NoSchedul"}]}}'
try node node01 -p '{"status":{"capacity":{"example.com/dongle":"4"}}}'
try node node01 --subresource=status --type=json -p '[{"op":"add","path":"/status/capacity/example.com~1dongle","value":"4"}]'
kubectl get node node01 -o jsonpath='{.status.capacity.example\.com/dongle}{"\n"}'
try pod solo --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"gpu","operator":"Exists"}}]'
try pod solo -p '{"spec":{"tolerations":[{"key":"spot","operator":"Exists"}]}}'
try pod solo -p '{"spec":{"nodeName":"node01"}}' 2>&1 | head -1
