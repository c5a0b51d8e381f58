kind: guided
needsKubelet: Only a kubelet reports an OOM kill and restarts the container.
setup: |
  kubectl create deployment resizer --image=polinux/stress --replicas=0 -- stress --vm 1 --vm-bytes 300M --vm-hang 1
  kubectl set resources deployment resizer --requests=memory=64Mi --limits=memory=128Mi
  kubectl scale deployment resizer --replicas=1
  sleep 60
checks:
  reason:
    expect:
      - { file: reason.txt, words: [OOMKilled] }
  runs:
    expect:
      - object: deploy/resizer
        has:
          {
            spec:
              {
                template:
                  { spec: { containers: [{ resources: { limits: { memory: { atLeast: 301Mi, atMost: 512Mi } } } }] } },
              },
          }
      - { pods: app=resizer, count: 1 }
  reserved:
    expect:
      - object: deploy/resizer
        has:
          {
            spec: { template: { spec: { containers: [{ resources: { requests: { memory: { atLeast: 300Mi } } } }] } } },
          }
  same-program:
    rule: true
    expect:
      - {
          object: deploy/resizer,
          has: { spec: { template: { spec: { containers: [{ command: [stress, --vm, --vm-bytes, 300M] }] } } } },
        }
solution:
  look: kubectl get pods
  reason: |
    kubectl describe pods -l app=resizer | grep -A1 -E 'Last State|Limits|Requests'
    echo OOMKilled > reason.txt
  limit: kubectl set resources deployment resizer --limits=memory=512Mi
  measure: |
    sleep 60
    kubectl top pods
  request: kubectl set resources deployment resizer --requests=memory=350Mi
  confirm: |
    sleep 40
    kubectl get pods
otherRoute: |
  kubectl get pods -o jsonpath='{..lastState.terminated.reason}' > reason.txt
  kubectl get deployment resizer -o yaml | sed -E 's/memory: [0-9]+Mi/memory: 400Mi/' | kubectl replace -f -
wrong:
  the-symptom:
    run: echo CrashLoopBackOff > reason.txt
    fails: reason
    because: file
  delete-the-pod:
    run: kubectl delete pods -l app=resizer
    fails: runs
    because: bound
  still-too-small:
    run: kubectl set resources deployment resizer --requests=memory=256Mi --limits=memory=256Mi
    fails: runs
    because: bound
  limit-alone:
    run: kubectl set resources deployment resizer --limits=memory=512Mi
    fails: reserved
    because: bound
