kind: guided
files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
            - name: web
              image: nginx
setup: |
  kubectl apply -f web.yaml
  sleep 5
checks:
  unreachable:
    expect:
      - pods: app=web
        has: { spec: { tolerations: [{ key: node.kubernetes.io/unreachable, tolerationSeconds: 20 }] } }
      - object: deploy/web
        has:
          {
            spec:
              { template: { spec: { tolerations: [{ key: node.kubernetes.io/unreachable, tolerationSeconds: 20 }] } } },
          }
  not-ready:
    expect:
      - pods: app=web
        has: { spec: { tolerations: [{ key: node.kubernetes.io/not-ready, tolerationSeconds: 20 }] } }
      - object: deploy/web
        has:
          {
            spec:
              { template: { spec: { tolerations: [{ key: node.kubernetes.io/not-ready, tolerationSeconds: 20 }] } } },
          }
  replaced-in-time:
    # The newest pod, since an old one may still be terminating.
    after: |
      node=$(kubectl get pods -l app=web --sort-by=.metadata.creationTimestamp -o jsonpath='{.items[-1:].spec.nodeName}')
      ssh "$node" systemctl stop kubelet
    wait: 90
    expect:
      - { pods: app=web, count: 1 }
  healthy:
    rule: true
    expect:
      - { object: deploy/web, unchanged: [spec.replicas] }
      - { object: node/node01, has: { status: { conditions: [{ type: Ready, status: "True" }] } } }
      - { object: node/node02, has: { status: { conditions: [{ type: Ready, status: "True" }] } } }
solution:
  look: kubectl describe pod -l app=web | grep -A1 Tolerations
  tolerate: |
    cat >> web.yaml <<EOF
          tolerations:
            - key: node.kubernetes.io/unreachable
              operator: Exists
              effect: NoExecute
              tolerationSeconds: 20
            - key: node.kubernetes.io/not-ready
              operator: Exists
              effect: NoExecute
              tolerationSeconds: 20
    EOF
  apply: |
    kubectl apply -f web.yaml
    sleep 10
    kubectl describe pod -l app=web | grep -A1 Tolerations
  fail: |
    node=$(kubectl get pods -l app=web -o jsonpath='{.items[0].spec.nodeName}')
    ssh $node systemctl stop kubelet
    sleep 90
    kubectl get pods -o wide
  recover: |
    ssh $node systemctl start kubelet
    sleep 15
    kubectl get nodes
otherRoute: |
  kubectl patch deploy web -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"node.kubernetes.io/not-ready","effect":"NoExecute","tolerationSeconds":20},{"key":"node.kubernetes.io/unreachable","effect":"NoExecute","tolerationSeconds":20}]}}}}'
wrong:
  not-ready-alone:
    run: |
      kubectl patch deploy web -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":20}]}}}}'
    fails: replaced-in-time
    because: ready
  no-time-limit:
    run: |
      kubectl patch deploy web -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute"},{"key":"node.kubernetes.io/unreachable","operator":"Exists","effect":"NoExecute"}]}}}}'
    fails: replaced-in-time
    because: ready
  edit-the-pod:
    run: |
      kubectl get pods -l app=web -o yaml | sed 's/tolerationSeconds: 300/tolerationSeconds: 20/' | kubectl replace -f -
    fails: unreachable
    because: field
  second-replica:
    run: kubectl scale deploy web --replicas=2
    fails: healthy
    because: changed
  node-left-down:
    run: |
      kubectl patch deploy web -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"node.kubernetes.io/not-ready","effect":"NoExecute","tolerationSeconds":20},{"key":"node.kubernetes.io/unreachable","effect":"NoExecute","tolerationSeconds":20}]}}}}'
      ssh node01 systemctl stop kubelet
      sleep 90
    fails: healthy
    because: field
