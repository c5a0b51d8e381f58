selector-on-a-running-pod:
  question: Only node02 has the label `disk=ssd`. What does this command do?
  options:
    moves:
      label: The pod moves to node02.
      feedback: A pod never moves. It has one node for its whole life, and its `nodeSelector` is fixed too.
    ignored:
      label: The selector is saved, but the pod stays on node01.
      feedback: The selector is not even saved. It is a node's labels that can change under a running pod.
    refused:
      label: It fails, and nothing changes.
      feedback: "`nodeSelector` is not among the few fields that can be updated. You need a new pod."
    pending:
      label: The pod goes back to Pending, to be scheduled again.
      feedback: A pod is scheduled once. The API server refuses the change, so the scheduler never hears of it.

rescue-a-pending-pod:
  question: node01 has the taint `team=blue:NoSchedule`, and node02 has `team=red:NoSchedule`. Which command gets this pod onto node01?
  options:
    node-name:
      feedback: "`nodeName` cannot be edited, even while it is empty."
    node-selector:
      feedback: "`nodeSelector` is fixed even while the pod is Pending. It would not get past the taint anyway."
    add-a-toleration:
      feedback: Adding a toleration is allowed, and `/-` appends to the list. The scheduler then tries the pod again.
    label:
      feedback: A pod's labels can change, but a label does not tolerate a taint.

saved-copy:
  question: You want this pod off node01. Pick every place where it could be after these commands.
  options:
    the-free-node:
      feedback: "The scheduler would choose node02, but it is not asked. The saved file says `nodeName: node01`."
    the-same-node:
      feedback: "The saved file says `nodeName: node01`, so the new pod skips the scheduler. The kubelet does not check `NoSchedule` taints."
    either-worker:
      feedback: "Nothing is left to choose. The saved file says `nodeName: node01`."
    pending:
      feedback: "The saved file says `nodeName: node01`, and that node's kubelet does not check `NoSchedule` taints."

more-cpu:
  question: This pod is running. Which command raises its CPU request to `500m`?
  options:
    set-resources:
      feedback: That works on a Deployment. On a pod it is an ordinary update, which may not change resources.
    resize:
      feedback: The `resize` subresource is the one way to change a pod's CPU or memory in place.
    apply:
      feedback: "`apply` sends an ordinary update too, so the API server refuses it."

what-starts-a-rollout:
  question: Which command starts a rollout, with a new ReplicaSet?
  options:
    scale:
      feedback: "`replicas` is outside the template. The same ReplicaSet makes one more pod."
    label:
      feedback: That labels the Deployment itself. The pods' labels are in `spec.template.metadata`.
    env:
      feedback: A container's environment is part of the template, and a new template starts a rollout.
    delete-pods:
      feedback: You get a new pod, but from the same ReplicaSet and the same template.

stalled-rollout:
  question: No node has the label `disk=nvme`. Which pods does `shop` have ten seconds after this command?
  options:
    all-down:
      label: 4 Pending, and none Running
      feedback: That is what `Recreate` would do. A rolling update waits for new pods before it removes more old ones.
    none-lost:
      label: 4 Running and 1 Pending
      feedback: "That takes `maxUnavailable: 0`. Here 25% of four pods is one, and it goes at once."
    one-lost:
      label: 3 Running and 2 Pending
      feedback: One old pod may go at once, and there may be five in all. That leaves room for two new ones, which never start.
    refused:
      label: 4 Running, because the change is refused
      feedback: The template is valid. The API server does not check whether any node matches it.

what-undo-restores:
  question: What does `shop` have after these commands?
  options:
    the-last-command:
      label: 1 replica of `nginx:1.27`
      feedback: "`undo` goes back one revision, not one command. Scaling makes no revision."
    everything:
      label: 1 replica of `nginx:1.26`
      feedback: A revision holds only the pod template, so the number of replicas stays as it is.
    the-template:
      label: 3 replicas of `nginx:1.26`
      feedback: "`undo` restores the previous template, and leaves `replicas` alone."

move-a-deployment:
  question: Both pods of `search` run on node01. Change the file so that applying it replaces them with two that must run on the SSD node.
  options:
    in-the-template:
      feedback: "`nodeSelector` is a pod's field, so it goes under `spec.template.spec`. The new template starts a rollout."
