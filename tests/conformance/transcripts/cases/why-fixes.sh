# The commands that `why` proposes make Pending pods run. tests/conformance/fixes/ writes this.
# feature: Scheduling queue
kubectl create namespace shop; kubectl taint node node01 team=a:NoSchedule; kubectl label node node02 old=yes
kubectl apply -n shop -f - <<'EOF'
{"apiVersion":"v1","kind":"Pod","metadata":{"name":"anchor","labels":{"app":"anchor","case":"anchor"}},"spec":{"containers":[{"name":"app","image":"nginx","ports":[{"containerPort":80,"hostPort":8080}]}],"nodeName":"node02"}}
---
{"apiVersion":"v1","kind":"Pod","metadata":{"name":"tolerate","labels":{"app":"tolerate","case":"tolerate"}},"spec":{"containers":[{"name":"app","image":"nginx"}],"nodeSelector":{"kubernetes.io/hostname":"node01"}}}
---
{"apiVersion":"v1","kind":"Pod","metadata":{"name":"control-plane","labels":{"app":"control-plane","case":"control-plane"}},"spec":{"containers":[{"name":"app","image":"nginx"}],"nodeSelector":{"node-role.kubernetes.io/control-plane":""}}}
---
{"apiVersion":"v1","kind":"Pod","metadata":{"name":"label","labels":{"app":"label","case":"label"}},"spec":{"containers":[{"name":"app","image":"nginx"}],"nodeSelector":{"disk":"ssd"}}}
---
{"apiVersion":"v1","kind":"Pod","metadata":{"name":"selector","labels":{"app":"selector","case":"selector"}},"spec":{"containers":[{"name":"app","image":"nginx"}],"nodeSelector":{"kubernetes.io/os":"windows"}}}
---
{"apiVersion":"v1","kind":"Pod","metadata":{"name":"greater","labels":{"app":"greater","case":"greater"}},"spec":{"containers":[{"name":"app","image":"nginx"}],"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"gen","operator":"Gt","values":["3"]}]}]}}}}}
---
{"apiVersion":"v1","kind":"Pod","metadata":{"name":"named","labels":{"app":"named","case":"named"}},"spec":{"containers":[{"name":"app","image":"nginx"}],"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchFields":[{"key":"metadata.name","operator":"In","values":["gone"]}]}]}}}}}
---
{"apiVersion":"v1","kind":"Pod","metadata":{"name":"port","labels":{"app":"port","case":"port"}},"spec":{"containers":[{"name":"app","image":"nginx","ports":[{"containerPort":80,"hostPort":8080}]}]}}
---
{"apiVersion":"v1","kind":"Pod","metadata":{"name":"gate","labels":{"app":"gate","case":"gate"}},"spec":{"containers":[{"name":"app","image":"nginx"}],"schedulingGates":[{"name":"example.com/wait"}]}}
---
{"apiVersion":"v1","kind":"Pod","metadata":{"name":"scheduler","labels":{"app":"scheduler","case":"scheduler"}},"spec":{"containers":[{"name":"app","image":"nginx"}],"schedulerName":"nobody"}}
---
{"apiVersion":"v1","kind":"Pod","metadata":{"name":"friend","labels":{"app":"friend","case":"friend"}},"spec":{"containers":[{"name":"app","image":"nginx"}],"affinity":{"podAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"topologyKey":"kubernetes.io/os","labelSelector":{"matchLabels":{"app":"db"}},"matchLabelKeys":["case"]}]}}}}
---
{"apiVersion":"v1","kind":"Pod","metadata":{"name":"foe","labels":{"app":"foe","case":"foe"}},"spec":{"containers":[{"name":"app","image":"nginx"}],"affinity":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"topologyKey":"kubernetes.io/os","labelSelector":{"matchLabels":{"app":"anchor"}}}]}}}}
---
{"apiVersion":"v1","kind":"Pod","metadata":{"name":"rack","labels":{"app":"rack","case":"rack"}},"spec":{"containers":[{"name":"app","image":"nginx"}],"topologySpreadConstraints":[{"topologyKey":"rack","maxSkew":1,"whenUnsatisfiable":"DoNotSchedule","labelSelector":{"matchLabels":{"app":"anchor"}},"matchLabelKeys":["case"],"minDomains":2}]}}
---
{"apiVersion":"v1","kind":"Pod","metadata":{"name":"skew","labels":{"app":"anchor","case":"skew"}},"spec":{"containers":[{"name":"app","image":"nginx"}],"topologySpreadConstraints":[{"topologyKey":"kubernetes.io/hostname","maxSkew":1,"whenUnsatisfiable":"DoNotSchedule","labelSelector":{"matchLabels":{"app":"anchor"}}}]}}
---
{"apiVersion":"v1","kind":"Pod","metadata":{"name":"gpu","labels":{"app":"gpu","case":"gpu"}},"spec":{"containers":[{"name":"app","image":"nginx","resources":{"limits":{"example.com/gpu":"1"}}}]}}
---
{"apiVersion":"v1","kind":"Pod","metadata":{"name":"cpu","labels":{"app":"cpu","case":"cpu"}},"spec":{"containers":[{"name":"app","image":"nginx","resources":{"requests":{"cpu":"6"}}}],"initContainers":[{"name":"init","image":"nginx","resources":{"limits":{"cpu":"5"}}}]}}
---
{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"deployment","labels":{"app":"deployment","case":"deployment"}},"spec":{"selector":{"matchLabels":{"app":"deployment","case":"deployment"}},"template":{"metadata":{"labels":{"app":"deployment","case":"deployment"}},"spec":{"containers":[{"name":"app","image":"nginx","resources":{"requests":{"memory":"20Gi"}}}],"nodeSelector":{"kubernetes.io/os":"windows"}}}}}
---
{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"gated-deployment","labels":{"app":"gated-deployment","case":"gated-deployment"}},"spec":{"selector":{"matchLabels":{"app":"gated-deployment","case":"gated-deployment"}},"template":{"metadata":{"labels":{"app":"gated-deployment","case":"gated-deployment"}},"spec":{"containers":[{"name":"app","image":"nginx"}],"schedulingGates":[{"name":"example.com/wait"}],"schedulerName":"nobody"}}}}
---
{"apiVersion":"apps/v1","kind":"ReplicaSet","metadata":{"name":"replica-set","labels":{"app":"replica-set","case":"replica-set"}},"spec":{"selector":{"matchLabels":{"app":"replica-set","case":"replica-set"}},"template":{"metadata":{"labels":{"app":"replica-set","case":"replica-set"}},"spec":{"containers":[{"name":"app","image":"nginx"}],"nodeSelector":{"kubernetes.io/hostname":"node01"}}}}}
---
{"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"name":"stateful-set","labels":{"app":"stateful-set","case":"stateful-set"}},"spec":{"selector":{"matchLabels":{"app":"stateful-set","case":"stateful-set"}},"template":{"metadata":{"labels":{"app":"stateful-set","case":"stateful-set"}},"spec":{"containers":[{"name":"app","image":"nginx"}],"nodeSelector":{"kubernetes.io/os":"windows"}}}}}
---
{"apiVersion":"apps/v1","kind":"DaemonSet","metadata":{"name":"daemon-set","labels":{"app":"daemon-set","case":"daemon-set"}},"spec":{"selector":{"matchLabels":{"app":"daemon-set","case":"daemon-set"}},"template":{"metadata":{"labels":{"app":"daemon-set","case":"daemon-set"}},"spec":{"containers":[{"name":"app","image":"nginx","ports":[{"containerPort":80,"hostPort":8080}]}]}}}}
---
{"apiVersion":"batch/v1","kind":"Job","metadata":{"name":"job","labels":{"app":"job","case":"job"}},"spec":{"template":{"metadata":{"labels":{"app":"job","case":"job"}},"spec":{"containers":[{"name":"app","image":"nginx"}],"nodeSelector":{"kubernetes.io/hostname":"node01"},"restartPolicy":"Never"}}}}
---
{"apiVersion":"batch/v1","kind":"Job","metadata":{"name":"gated-job","labels":{"app":"gated-job","case":"gated-job"}},"spec":{"template":{"metadata":{"labels":{"app":"gated-job","case":"gated-job"}},"spec":{"containers":[{"name":"app","image":"nginx"}],"schedulingGates":[{"name":"example.com/wait"}],"nodeSelector":{"kubernetes.io/os":"windows"},"restartPolicy":"Never"}}}}
---
{"apiVersion":"v1","kind":"Pod","metadata":{"name":"two","labels":{"app":"two","case":"two"}},"spec":{"containers":[{"name":"app","image":"nginx"}],"nodeSelector":{"kubernetes.io/hostname":"node01","team":"a"}}}
---
{"apiVersion":"v1","kind":"Pod","metadata":{"name":"unlabel","labels":{"app":"unlabel","case":"unlabel"}},"spec":{"containers":[{"name":"app","image":"nginx"}],"nodeSelector":{"kubernetes.io/hostname":"node02"},"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"old","operator":"DoesNotExist"}]}]}}}}}
---
{"apiVersion":"v1","kind":"Pod","metadata":{"name":"untaint","labels":{"app":"untaint","case":"untaint"}},"spec":{"containers":[{"name":"app","image":"nginx"}],"nodeSelector":{"kubernetes.io/hostname":"node01"}}}
EOF
sleep 10; kubectl get pods -n shop -o jsonpath='{range .items[*]}{.metadata.labels.case} {.status.phase}{"\n"}{end}' | sort
kubectl patch pod tolerate -n shop --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"team","operator":"Equal","value":"a","effect":"NoSchedule"}}]'
sleep 1
kubectl patch pod control-plane -n shop --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"node-role.kubernetes.io/control-plane","operator":"Exists","effect":"NoSchedule"}}]'
sleep 1
kubectl label node node02 disk=ssd --overwrite
sleep 1
kubectl patch pod selector -n shop --type=json -p '[{"op":"remove","path":"/spec/nodeSelector/kubernetes.io~1os"}]' --dry-run=client -o json | kubectl replace --force -f -
sleep 1
kubectl label node node02 gen=4 --overwrite
sleep 1
kubectl patch pod named -n shop --type=json -p '[{"op":"remove","path":"/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution"}]' --dry-run=client -o json | kubectl replace --force -f -
sleep 1
kubectl patch pod port -n shop --type=json -p '[{"op":"remove","path":"/spec/containers/0/ports/0/hostPort"}]' --dry-run=client -o json | kubectl replace --force -f -
sleep 1
kubectl patch pod gate -n shop --type=json -p '[{"op":"remove","path":"/spec/schedulingGates"}]'
sleep 1
kubectl patch pod scheduler -n shop --type=json -p '[{"op":"replace","path":"/spec/schedulerName","value":"default-scheduler"}]' --dry-run=client -o json | kubectl replace --force -f -
sleep 1
kubectl patch pod friend -n shop --type=json -p '[{"op":"remove","path":"/spec/affinity/podAffinity/requiredDuringSchedulingIgnoredDuringExecution"},{"op":"add","path":"/spec/affinity/podAffinity/preferredDuringSchedulingIgnoredDuringExecution","value":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"db"}},"matchLabelKeys":["case"],"topologyKey":"kubernetes.io/os"}}]}]' --dry-run=client -o json | kubectl replace --force -f -
sleep 1
kubectl patch pod foe -n shop --type=json -p '[{"op":"remove","path":"/spec/affinity/podAntiAffinity/requiredDuringSchedulingIgnoredDuringExecution"},{"op":"add","path":"/spec/affinity/podAntiAffinity/preferredDuringSchedulingIgnoredDuringExecution","value":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"anchor"}},"topologyKey":"kubernetes.io/os"}}]}]' --dry-run=client -o json | kubectl replace --force -f -
sleep 1
kubectl patch pod rack -n shop --type=json -p '[{"op":"remove","path":"/spec/topologySpreadConstraints/0/labelSelector/matchExpressions"},{"op":"remove","path":"/spec/topologySpreadConstraints/0/minDomains"},{"op":"replace","path":"/spec/topologySpreadConstraints/0/whenUnsatisfiable","value":"ScheduleAnyway"}]' --dry-run=client -o json | kubectl replace --force -f -
sleep 1
kubectl patch pod skew -n shop --type=json -p '[{"op":"replace","path":"/spec/topologySpreadConstraints/0/maxSkew","value":2}]' --dry-run=client -o json | kubectl replace --force -f -
sleep 1
kubectl patch pod gpu -n shop --type=json -p '[{"op":"replace","path":"/spec/containers/0/resources","value":{"limits":{"example.com/gpu":"0"},"requests":{"example.com/gpu":"0"}}}]' --dry-run=client -o json | kubectl replace --force -f -
sleep 1
kubectl patch pod cpu -n shop --type=json -p '[{"op":"replace","path":"/spec/containers/0/resources","value":{"requests":{"cpu":"4"}}},{"op":"replace","path":"/spec/initContainers/0/resources","value":{"limits":{"cpu":"5"},"requests":{"cpu":"4"}}}]' --dry-run=client -o json | kubectl replace --force -f -
sleep 1
kubectl patch deployment deployment -n shop --type=json -p '[{"op":"replace","path":"/spec/template/spec/containers/0/resources","value":{"requests":{"memory":"8Gi"}}},{"op":"remove","path":"/spec/template/spec/nodeSelector/kubernetes.io~1os"}]'
sleep 1
kubectl patch deployment gated-deployment -n shop --type=json -p '[{"op":"replace","path":"/spec/template/spec/schedulerName","value":"default-scheduler"},{"op":"remove","path":"/spec/template/spec/schedulingGates"}]'
sleep 1
kubectl patch replicaset replica-set -n shop --type=json -p '[{"op":"add","path":"/spec/template/spec/tolerations","value":[{"key":"team","operator":"Equal","value":"a","effect":"NoSchedule"}]}]' && kubectl delete pod $(kubectl get pods -n shop -l case=replica-set -o jsonpath='{.items[0].metadata.name}') -n shop --ignore-not-found
sleep 1
kubectl patch statefulset stateful-set -n shop --type=json -p '[{"op":"remove","path":"/spec/template/spec/nodeSelector/kubernetes.io~1os"}]' && kubectl delete pod stateful-set-0 -n shop --ignore-not-found
sleep 1
kubectl patch daemonset daemon-set -n shop --type=json -p '[{"op":"remove","path":"/spec/template/spec/containers/0/ports/0/hostPort"}]'
sleep 1
kubectl patch job job -n shop --type=json -p '[{"op":"add","path":"/spec/template/spec/tolerations","value":[{"key":"team","operator":"Equal","value":"a","effect":"NoSchedule"}]},{"op":"remove","path":"/spec/selector"},{"op":"remove","path":"/spec/template/metadata/labels/batch.kubernetes.io~1controller-uid"},{"op":"remove","path":"/spec/template/metadata/labels/controller-uid"}]' --dry-run=client -o json | kubectl replace --force -f -
sleep 1
kubectl patch job gated-job -n shop --type=json -p '[{"op":"remove","path":"/spec/template/spec/nodeSelector/kubernetes.io~1os"},{"op":"remove","path":"/spec/template/spec/schedulingGates"},{"op":"remove","path":"/spec/selector"},{"op":"remove","path":"/spec/template/metadata/labels/batch.kubernetes.io~1controller-uid"},{"op":"remove","path":"/spec/template/metadata/labels/controller-uid"}]' --dry-run=client -o json | kubectl replace --force -f -
sleep 1
kubectl label node node01 team=a --overwrite && kubectl patch pod two -n shop --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"team","operator":"Equal","value":"a","effect":"NoSchedule"}}]'
sleep 1
kubectl label node node02 old-
sleep 1
kubectl taint node node01 team=a:NoSchedule-
sleep 1
sleep 10; kubectl get pods -n shop -o jsonpath='{range .items[*]}{.metadata.labels.case} {.status.phase}{"\n"}{end}' | sort
