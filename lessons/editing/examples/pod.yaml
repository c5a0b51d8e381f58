setup: |
  kubectl label node node02 disk=ssd
  kubectl cordon node02
  kubectl run cache --image=redis:7.2
  sleep 30
  kubectl uncordon node02
steps:
  image:
    run: |
      kubectl set image pod/cache cache=redis:7.4
      sleep 10
      kubectl get pod cache
    prints: ["Running   1 (", "40s"]
  refused:
    run: |
      kubectl patch pod cache -p '{"spec":{"nodeSelector":{"disk":"ssd"}}}'
    fails: true
    prints: ["pod updates may not change fields other than"]
  edit:
    run: |
      KUBE_EDITOR="sed -i '/nodeSelector/d; /^spec:/a\  nodeSelector: {disk: ssd}'" kubectl edit pod cache
    fails: true
    prints: ["A copy of your changes has been stored to", "no valid changes were saved"]
  trap:
    run: |
      grep -E '^  node(Name|Selector)' /tmp/kubectl-edit-*.yaml
      kubectl replace --force -f /tmp/kubectl-edit-*.yaml
      sleep 5
      kubectl get pod cache
    prints: ["nodeName: node01", "pod/cache replaced", "NodeAffinity"]
  replace:
    run: |
      sed -i '/^  nodeName:/d' /tmp/kubectl-edit-*.yaml
      kubectl replace --force -f /tmp/kubectl-edit-*.yaml
      sleep 5
      kubectl get pod cache -o custom-columns=STATUS:.status.phase,NODE:.spec.nodeName
    prints: ["Running   node02"]
