setup: |
  kubectl apply -f manifests/web.yaml
  sleep 5
steps:
  stop:
    run: |
      ssh controlplane mv /etc/kubernetes/manifests/kube-scheduler.yaml /tmp/
      sleep 5
      kubectl run waiting --image=nginx
      sleep 30
      kubectl get pods
      kubectl describe pod waiting | grep -E '^(Node|Events):'
    prints: ["waiting   0/1     Pending", "web       1/1     Running", "<none>"]
    omits: [node01, node02]
  node-name:
    run: |
      kubectl apply -f manifests/pinned.yaml
      sleep 5
      kubectl get pod pinned
    prints: [Running]
  patch:
    run: kubectl patch pod waiting -p '{"spec":{"nodeName":"node02"}}' 2>&1 | grep -o '^.*may not change fields'
    prints: [Forbidden]
  binding:
    run: |
      kubectl create -f manifests/binding.yaml
      sleep 5
      kubectl get pod waiting -o custom-columns=NAME:.metadata.name,PHASE:.status.phase,NODE:.spec.nodeName
    prints: [status/<unknown> created, "Running   node02"]
  replace:
    run: |
      sed -i 's/node01/node02/' manifests/pinned.yaml
      kubectl replace --force -f manifests/pinned.yaml
      kubectl get pod pinned -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName
    prints: [deleted, replaced, "pinned   node02"]
  start:
    run: |
      kubectl run patient --image=nginx
      ssh controlplane mv /tmp/kube-scheduler.yaml /etc/kubernetes/manifests/
      sleep 30
      kubectl get pod patient
    prints: [Running]
