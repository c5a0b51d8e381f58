logs-from-every-node:
  title: Logs from every node
  task: |
    Every node needs a log collector, whatever its taints. Build a DaemonSet named `logs` in the namespace `logging`, whose pods have the image `fluentd` and the label `app=logs`.

    1. Generate a Deployment of that name into a file, with `kubectl create deployment` and `--dry-run=client -o yaml`.
    2. Change its `kind`, delete `replicas`, `strategy` and `status`, and apply it.
    3. Read `DESIRED` in `kubectl get daemonset -n logging`. What keeps it off the other nodes?
    4. Add one toleration that matches every `NoSchedule` taint, even those that nobody has thought of yet. Apply the file again.

    Leave the nodes' taints as they are.
  checks:
    created: The DaemonSet `logs` is in `logging`, with the image `fluentd` and the pod label `app=logs`
    everywhere: Each of the three nodes runs one of its pods
    any-taint: A node with a new `NoSchedule` taint would still get one
    taints-stay: "`controlplane` and `node02` keep their taints"
  hints:
    - Start with `kubectl create deployment logs -n logging --image=fluentd --dry-run=client -o yaml > logs.yaml`. It sets the label for you.
    - A node whose taint is not tolerated gets no pod, not even a Pending one. Try `kubectl describe nodes | grep Taints`.
    - "A toleration with `operator: Exists` and no key matches every key. It goes under `spec.template.spec.tolerations`."
  steps:
    generate: There is no `kubectl create daemonset`, so start from a Deployment and change its kind.
    refused: That is not enough. A DaemonSet has no `replicas` and no `strategy`.
    create: Delete the fields that do not belong, and it is accepted.
    look: "`DESIRED` is 1. Two of the three nodes have a taint, so they are not eligible."
    tolerate: With `Exists` and no key, one toleration matches every `NoSchedule` taint.
    confirm: Three eligible nodes, three pods. You never gave a number.
  done: A DaemonSet covers the eligible nodes, and your tolerations decide which those are. `kube-proxy` reaches every node in the same way.
gaps-in-the-graphs:
  title: Gaps in the graphs
  task: |
    **Alert: no metrics from any worker.** The DaemonSet `metrics` was applied from `metrics.yaml`, and none of its pods is running.

    Get one running on each of `node01`, `node02` and `node03`, and none on `controlplane`. A pod that is deleted must come back.

    The agent needs a CPU request of at least `200m`. Leave the pod `db` and the taints of `node02` as they are.
  checks:
    one-on-each: Each worker runs one pod of `metrics`, and `controlplane` runs none
    comes-back: If the pods are deleted, all three come back
    enough-cpu: The agent requests at least `200m` of CPU
    as-they-were: "`db` and the taints of `node02` are left alone"
  hints:
    - Each worker has its own fault. Compare `DESIRED` in `kubectl get daemonset` with the number of workers.
    - A node with no pod at all is not eligible, so look at its labels and taints. A Pending pod has an eligible node, so read its events.
    - Of the 4 CPUs on `node01`, `db` has reserved 3.5. A DaemonSet's pod cannot go elsewhere, so it has to ask for less.
    - Label `node03` with `monitored=true`. In the template, tolerate `hardware=gpu:NoSchedule` and request `200m`.
  steps:
    look: "`DESIRED` is 1, so two workers are not eligible. The one pod that exists is Pending, which is another fault."
    eligible: "`node03` lacks the label that the `nodeSelector` asks for. `node02` has the label, but also a taint."
    label: Label `node03`, and the controller makes a pod for it.
    tolerate: Tolerate the taint in the template, and `node02` is eligible too.
    pending: The pod for `node01` is the scheduler's problem. It asks for a whole CPU, and half of one is left.
    shrink: Request only what the agent needs. The controller replaces the pods.
    confirm: One pod runs on each worker.
  done: No pod means that the controller passed the node over. A Pending pod means that the scheduler could not fit it there.
