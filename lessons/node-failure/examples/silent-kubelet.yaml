setup: |
  kubectl cordon node02
  sleep 2
  kubectl create deployment web --image=nginx
  sleep 5
  kubectl uncordon node02
  sleep 2
  kubectl expose deployment web --port=80
steps:
  stop:
    run: |
      ssh node01 systemctl stop kubelet
      sleep 60
      kubectl get pods
      kubectl get endpointslices -l kubernetes.io/service-name=web -o custom-columns='IP:.endpoints[*].addresses[0],READY:.endpoints[*].conditions.ready'
    prints: ["1/1     Running", "false"]
  terminating:
    run: |
      sleep 900
      kubectl get pods
      ssh node01 crictl ps | grep nginx
    prints: [Terminating, "Running             nginx"]
  back:
    run: |
      ssh node01 systemctl start kubelet
      sleep 20
      kubectl describe node node01 | grep Taints
      kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName
    prints: [<none>, node02]
    omits: [node01]
