fail-over-sooner:
  title: Fail over sooner
  task: |
    The Deployment `web`, from `web.yaml`, has one pod. If its node dies, it is down for almost six minutes. Cut that to 90 seconds.

    1. Find the two tolerations that its pod was given, with `kubectl describe pod -l app=web`.
    2. Write both into the pod template in `web.yaml`, each with `tolerationSeconds: 20`, and apply the file.
    3. If you like, rehearse. Stop the kubelet on the pod's node with `ssh NODE systemctl stop kubelet`, run `sleep 90`, and list the pods. Then `start` that kubelet again.

    Keep one replica, and finish with both workers `Ready`. The check stops a kubelet on a copy of your cluster.
  checks:
    unreachable: The template and its pod tolerate `node.kubernetes.io/unreachable` for 20 s
    not-ready: The template and its pod tolerate `node.kubernetes.io/not-ready` for 20 s
    replaced-in-time: 90 s after its node goes silent, a new `web` pod is ready
    healthy: "`web` has one replica, and both workers are `Ready`"
  hints:
    - The 300 s are not in `web.yaml`. The API server adds them to a pod that has no such toleration of its own.
    - In a Deployment, `tolerations` goes under `spec.template.spec`, beside `containers`.
    - "Each of the two has a `key`, `operator: Exists`, `effect: NoExecute` and `tolerationSeconds: 20`. The keys are `node.kubernetes.io/unreachable` and `node.kubernetes.io/not-ready`."
  steps:
    look: Nobody wrote these two tolerations. They keep the pod on a dead node for 300 s.
    tolerate: Write your own, and the API server adds none. A silent node is `unreachable`, and one that reports a fault is `not-ready`.
    apply: The template has changed, so the Deployment makes a new pod, which has 20 s.
    fail: Rehearse. After about 50 s of silence and 20 s of toleration, the old pod is evicted, and a new one starts on the other worker.
    recover: Start the kubelet again. It stops the old pod, and the new one stays where it is.
  done: The outage is the two waits added up. A toleration shortens the second, and the first 50 s remain.
never-replaced:
  title: The pod that was never replaced
  task: |
    **Alert: `api` is down.** `node01` has gone `NotReady`. The last time that happened, `api` stayed down all night, although `node02` was healthy. The Deployment comes from `api.yaml`.

    Bring `node01` back, and get `api` ready on a worker. Then make sure, for its future pods too, that whichever worker it is on, a new pod is ready on the other **within two minutes** of that node going silent.

    Keep one replica, off the control plane. `node02` must keep its `team` taint, and `api` must be able to stay there with no time limit.
  checks:
    node-back: "`node01` is `Ready`"
    serving: One `api` pod is ready, on a worker
    replaced-in-time: Two minutes after its node goes silent, a new `api` pod is ready on the other worker
    may-stay: No time limit applies to the `team` taint
    as-it-was: "`api` has one replica, and `node02` keeps its taint"
  hints:
    - Start with `ssh node01 systemctl status kubelet`. Then ask why the pod would never have been evicted.
    - A toleration with no key matches every `NoExecute` taint, `unreachable` too. Why does `api` have it? Look at the taints of `node02`.
    - Replace it with two tolerations. One is for `team=blue`, with no limit. The other is for `node.kubernetes.io/unreachable`.
    - About 50 s pass before the countdown starts, so a `tolerationSeconds` of 30 leaves time for the new pod to start.
  steps:
    look: "`node01` is silent, and the only `api` pod is on it. `Running` is just the kubelet's last report."
    diagnose: The toleration has no key. It was meant for the `team` taint, but it also matches `unreachable`, for ever.
    restart: First end the outage. The kubelet was only stopped.
    narrow: Narrow the toleration to the taint that it was meant for. Without it, a new pod could not go to `node02`.
    limit: The default 300 s would now apply, which is too long. 50 s of silence and 30 s of toleration fit into two minutes.
    apply: The new pod may stay on `node02` for good, and on a silent node for 30 s.
  done: Failing over takes two things. The old pod must be evicted, and the new one must have somewhere to go.
