kind: fix
cluster: bare
setup: |
  kubectl apply -f manifests/report.yaml
  kubectl run web-1 --image=nginx -l app=web --overrides='{"spec":{"nodeName":"node01"}}'
  kubectl run web-2 --image=nginx -l app=web --overrides='{"spec":{"nodeName":"node01"}}'
  sleep 3
given: kubectl get pods -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName,APP:.metadata.labels.app
file: manifests/extra.yaml
ask: { possibleNodes: extra }
goal: [node02]
options:
  right-selector:
    - { replace: "app: webapp", with: "app: web" }
  soft-rule:
    - { replace: DoNotSchedule, with: ScheduleAnyway }
answer: right-selector
