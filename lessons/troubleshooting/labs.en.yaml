peel-the-message:
  title: Peel the message
  task: |
    The Deployment `api`, from `api.yaml`, should run two pods on the node with the SSD, and each should request `512Mi` of memory. Both are Pending.

    1. Read the message with `kubectl describe pods -l app=api`. Find the node with `kubectl get nodes -L disk`, and clear what the message holds against it.
    2. Read the newest message. Compare the Deployment's `nodeSelector` with the node's label, and fix the Deployment.
    3. Read the message of the newest pod, and fix the last fault.

    Change no node's labels. `node02` belongs to another team, so leave it alone. Let the scheduler place the pods.
  checks:
    open: "`node01` takes new pods"
    sized: "`api` requests `512Mi` of memory"
    running: "`api` selects `disk=ssd`, and both its pods run on `node01`"
    nodes-kept: "`node02`, and the labels of `node01`, are as they were"
  hints:
    - "`were unschedulable` means a cordon. `kubectl get nodes` shows it as `SchedulingDisabled`."
    - After `kubectl uncordon node01`, read the selector in `api.yaml` letter by letter.
    - "`Insufficient memory` on an empty node means that the request is larger than the node. Check its unit."
    - In `api.yaml`, change `sdd` to `ssd` and `512Gi` to `512Mi`. Then run `kubectl apply -f api.yaml`.
  steps:
    read: The message counts one cordon and two taints. The node with the SSD is the cordoned one.
    uncordon: With the cordon gone, `node01` gets as far as the selector, and fails there.
    selector: The selector has a typo. The corrected pod gets further still, to the resources.
    request: "`512Gi` was meant to be `512Mi`."
    confirm: Both pods run on `node01`. The first message named one of its three faults.
  done: A new message is progress. Keep to one node, and peel until nothing is left.
checkout-is-down:
  title: Checkout is down
  task: |
    The Deployment `checkout` in the namespace `shop` was copied from another cluster last night, and has served nothing since. Get both its replicas running, placed by this cluster's own scheduler.

    Each pod needs a request of `250m` of CPU. All work on the nodes is finished, so remove anything that it left behind.

    Keep the namespace's quota, the Deployment's affinity rules and the control plane's taint as they are.
  checks:
    sized: The `checkout` pods request `250m` of CPU
    running: Both replicas are up to date, and run on the workers
    repaired: Nothing is left over from the work on the nodes
    safeguards: The quota, the affinity rules and the control plane's taint are as they were
  hints:
    - Ask the four questions in order, and start again after each fix. Is there a pod at all?
    - With no pod, read `kubectl describe replicaset -n shop`. With a pod and no events, read its `schedulerName`.
    - Anti-affinity allows one replica on each node, so both workers have to be open. Look at their taints.
    - Set the request with `kubectl set resources`, take `schedulerName` out of the template with `kubectl edit`, and run `kubectl taint node node02 upgrade-`.
  steps:
    no-pod: There is no pod, so ask the ReplicaSet. The quota refuses a pod that has no CPU request.
    request: With a request, the pod is admitted.
    no-events: Now there is a pod, with no node and no events. It waits for `packer`, which does not run here.
    scheduler: Hand the pods to the default scheduler.
    message: One replica runs, and its anti-affinity keeps the other off `node01`. Of the two taints, one is a leftover.
    untaint: Remove it, and the scheduler tries again.
    confirm: One replica runs on each worker.
  done: Admission, the scheduler's name and a filter each stopped the pod in turn, and each left its evidence in a different place.
