# When every node looks dead the NoExecute taints come off, and they return once one node is back.
# feature: Node failure
effects() { kubectl get nodes -o jsonpath='{range .items[*]}{.metadata.name} {.status.conditions[?(@.type=="Ready")].status} {.spec.taints[?(@.key=="node.kubernetes.io/unreachable")].effect}{"\n"}{end}' | sed 's/NoExecute NoSchedule/NoSchedule NoExecute/'; }
ssh node01 systemctl stop kubelet
sleep 70
effects
ssh node02 systemctl stop kubelet
ssh controlplane systemctl stop kubelet
sleep 75
effects
ssh controlplane systemctl start kubelet
sleep 35
effects
