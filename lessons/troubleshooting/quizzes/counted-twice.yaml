kind: choose
cluster: bare
files:
  report.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: report
    spec:
      containers:
        - name: app
          image: nginx
          resources:
            requests: { cpu: 6, memory: 12Gi }
show: [report.yaml]
run: kubectl apply -f report.yaml
ask:
  output: |
    kubectl get pod report -o jsonpath='{.status.conditions[0].message}' | cut -d. -f1 | grep -o '[0-9] Insufficient [a-z]*' | xargs
options:
  cpu-only: 2 Insufficient cpu
  both: 2 Insufficient cpu 2 Insufficient memory
  all-three: 3 Insufficient cpu 3 Insufficient memory
answer: both
evidence: |
  kubectl get pod report -o jsonpath='{.status.conditions[0].message}' | cut -d. -f1
