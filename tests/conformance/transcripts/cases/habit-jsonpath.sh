# JSONPath as the exam asks for it: ranges, filters, escaped dots, slices, files, and its usual mistakes.
# feature: kubectl output
kubectl taint node node01 gpu=true:NoSchedule
kubectl run a --image=nginx -l app.kubernetes.io/name=shop --overrides='{"spec":{"nodeName":"node01"}}'
kubectl run b --image=redis:7 --overrides='{"spec":{"priorityClassName":"system-cluster-critical"}}'
sleep 4
show() { kubectl get "$@"; echo " [exit $?]"; }
# A failed template is followed by the whole object, whose managedFields are not simulated.
briefly() { show "$@" 2>&1 | sed 's/"managedFields".*//; s/"name":"a", "namespace".*//'; }
show nodes -o jsonpath='{.items[*].metadata.name}'
show nodes -o=jsonpath='{range .items[*]}{.metadata.name}{"\t"}{.spec.taints[*].key}{"\n"}{end}'
show nodes -ojsonpath="{range .items[*]}{.metadata.name}{'\t'}{.spec.taints}{'\n'}{end}"
show nodes -o jsonpath='{.items[*].metadata.name} {.items[*].status.capacity.cpu}'
show nodes -o jsonpath='{.items[*].metadata.labels.topology\.kubernetes\.io/zone}'
show nodes -o jsonpath="{.items[*].metadata.labels['topology\.kubernetes\.io/zone']}"
show nodes -o jsonpath="{.items[*].metadata.labels['topology.kubernetes.io/zone']}"
show nodes -o jsonpath='{.items[*].metadata.labels.topology.kubernetes.io/zone}'
show nodes -o jsonpath='{.items[*].metadata.labels["kubernetes.io/os"]}'
show nodes -o jsonpath='{range .items[*]}{@.metadata.name}:{.status.conditions[?(@.type=="Ready")].status};{end}'
show nodes -o jsonpath='{.items[?(@.spec.taints)].metadata.name}'
show nodes -o jsonpath='{.items[?(@.spec.taints[0].key=="gpu")].metadata.name}'
show nodes -o jsonpath='{.items[?(@.spec.taints[*].effect=="NoSchedule")].metadata.name}'
show nodes -o jsonpath='{.items[-1:].metadata.name} {.items[0:2].metadata.name} {.items[0,2].metadata.name}'
show nodes -o jsonpath="{.items[*]['metadata.name', 'status.capacity']}"
show pods -o jsonpath='{.items[?(@.spec.priority>0)].metadata.name}'
show pods -o jsonpath='{.items[?(@.spec.nodeName!="node01")].spec.containers[*].image}'
show pods -o jsonpath='{range .items[*]}{.metadata.name}{range .spec.tolerations[*]} {.key}={.tolerationSeconds}{end}{"\n"}{end}'
show pods -o jsonpath='{..image}'
show pods --sort-by=.spec.priority -o jsonpath='{$.items[*].spec.priority}'
show pod a -o jsonpath='{.metadata.labels}'
show pod a -o jsonpath='{.spec.tolerations[0]}'
show pod a -o jsonpath-as-json='{.spec.tolerations[*].key}'
echo '{.metadata.name} is on {.spec.nodeName}' > template.txt
show pod a -o jsonpath-file=template.txt
show pod a -o jsonpath --template='{.spec.nodeName}'
show pod a -o jsonpath='.spec.nodeName'
briefly pod a -o jsonpath='{spec.nodeName}'
show pod a -o jsonpath='{.spec.nodename}'
show pod a -o jsonpath='{.items[*].spec.nodeName}'
show pods -o jsonpath='{.spec.nodeName}'
show pod a -o jsonpath='{.spec.containers.image}'
show pod a -o jsonpath='{.spec.nodeName}\n'
show pod a -o jsonpath='{.spec.nodeName'
show pod a -o jsonpath='{.spec.nodeName}{\n}'
show pod a -o jsonpath
show pods -o jsonpath='{range .items[*]}{.metadata.name}{"\n"}'
briefly pods -o jsonpath='{.items[?(@.metadata.name="a")].spec.nodeName}'
briefly pods -o jsonpath='{.items[?(@.metadata.name=~/^a/)].spec.nodeName}'
briefly pod a -o jsonpath='{.spec.containers[1].image}'
briefly pod a -o jsonpath='{.spec.nodename}' --allow-missing-template-keys=false
show pods -l no=pod -o jsonpath='{.items[0].metadata.name}'
