kind: incident
needsKubelet: A kubelet stops and starts the scheduler when its file is moved.
files:
  report.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: report
    spec:
      containers:
        - name: report
          image: nginx
          resources:
            requests:
              cpu: 500
setup: |
  ssh controlplane mv /etc/kubernetes/manifests/kube-scheduler.yaml /tmp/
  sleep 30
  kubectl run web --image=nginx
  kubectl run cache --image=redis
  kubectl apply -f report.yaml
  sleep 600
checks:
  new-pods-run:
    after: kubectl run schedlab-probe --image=nginx
    expect:
      - { pod: schedlab-probe }
  waiting-pods-run:
    expect:
      - { pod: web, untouched: true }
      - { pod: cache, untouched: true }
  report-runs:
    expect:
      - pod: report
        has: { spec: { containers: [{ resources: { requests: { cpu: 500m } } }] } }
solution:
  look: |
    kubectl get pods
    kubectl describe pod web | grep -E '^(Node|Events):'
  diagnose: |
    kubectl get pods -n kube-system
    ssh controlplane ls /etc/kubernetes/manifests /tmp
  restore: |
    ssh controlplane mv /tmp/kube-scheduler.yaml /etc/kubernetes/manifests/
    sleep 30
    kubectl get pods
  look-again: |
    kubectl describe pod report | grep FailedScheduling
    grep cpu report.yaml
  replace: |
    sed -i 's/cpu: 500/cpu: 500m/' report.yaml
    kubectl replace --force -f report.yaml
  confirm: kubectl get pods -o wide
otherRoute: |
  kubectl delete pod report
  sed 's/500/0.5/' report.yaml | kubectl create -f -
  cp /tmp/kube-scheduler.yaml /etc/kubernetes/manifests/
wrong:
  scheduler-alone:
    run: ssh controlplane mv /tmp/kube-scheduler.yaml /etc/kubernetes/manifests/
    fails: report-runs
    because: field
  bind-by-hand:
    run: |
      for pod in web cache; do
        echo '{"apiVersion":"v1","kind":"Binding","metadata":{"name":"'$pod'"},"target":{"name":"node01"}}' | kubectl create -f -
      done
    fails: waiting-pods-run
    because: bypassed
  create-them-again:
    run: |
      kubectl delete pod web
      kubectl run web --image=nginx
    fails: new-pods-run
    because: ready
  no-request:
    run: |
      ssh controlplane mv /tmp/kube-scheduler.yaml /etc/kubernetes/manifests/
      kubectl delete pod report
      kubectl run report --image=nginx
    fails: report-runs
    because: field
