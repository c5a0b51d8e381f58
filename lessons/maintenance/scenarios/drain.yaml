# db leaves node02 room for one more web pod, so the second replacement has nowhere to go.
files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 3
      selector:
        matchLabels: { app: web }
      template:
        metadata:
          labels: { app: web }
        spec:
          containers:
            - name: app
              image: nginx
              resources:
                requests: { cpu: "1" }
              readinessProbe:
                httpGet: { path: /, port: 80 }
                initialDelaySeconds: 20
setup: |
  kubectl cordon node02
  kubectl apply -f web.yaml
  sleep 5
  kubectl uncordon node02
  kubectl cordon node01
  kubectl run db --image=postgres --dry-run=client -o yaml | kubectl set resources --local -f - --requests=cpu=1500m -o yaml | kubectl apply -f -
  kubectl scale deployment web --replicas=4
  sleep 5
  kubectl uncordon node01
  kubectl create pdb web --selector=app=web --min-available=3
  sleep 60
