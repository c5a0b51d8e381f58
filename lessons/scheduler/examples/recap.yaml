steps:
  diagnose:
    run: |
      kubectl get pods -n kube-system -l component=kube-scheduler
      kubectl get pods -A --field-selector spec.nodeName=
    prints: [kube-scheduler-controlplane, No resources found]
  place:
    run: |
      kubectl run quick --image=nginx --overrides='{"spec":{"nodeName":"node01"}}'
      kubectl get pod quick -o yaml | sed 's/nodeName: .*/nodeName: node02/' > quick.yaml
      kubectl replace --force -f quick.yaml
      kubectl get pod quick -o jsonpath='{.spec.nodeName}{"\n"}'
    prints: [replaced, node02]
