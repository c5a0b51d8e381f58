setup: kubectl apply -f manifests/busy.yaml
steps:
  configure:
    run: |
      cat manifests/two-profiles.yaml | ssh controlplane tee /etc/kubernetes/profiles.yaml > /dev/null
      ssh controlplane cat /etc/kubernetes/manifests/kube-scheduler.yaml > pod.yaml
      kubectl patch --local -f pod.yaml --type=json --patch-file=manifests/use-profiles.yaml -o yaml > new.yaml
      cat new.yaml | ssh controlplane tee /etc/kubernetes/manifests/kube-scheduler.yaml | grep profiles
    prints: [--config=/etc/kubernetes/profiles.yaml]
  use:
    run: |
      sleep 30
      kubectl apply -f manifests/batch.yaml
      kubectl run web --image=nginx
      kubectl get events --field-selector reason=Scheduled \
        -o custom-columns=POD:.involvedObject.name,BY:.reportingComponent,MESSAGE:.message
    prints: [packer, default-scheduler, default/batch to node01, default/web to node02]
