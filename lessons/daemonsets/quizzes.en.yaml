one-per-eligible-node:
  question: Which nodes get a pod of this DaemonSet?
  options:
    every-node:
      feedback: A DaemonSet does not ignore taints. Nothing in this template tolerates the control plane's, so no pod is made for that node.
    the-workers:
      feedback: One pod for each eligible node, and the control plane's taint makes it ineligible.
cordon-and-taint:
  question: One worker is cordoned and the other tainted. Then you create `agent`, whose template has no tolerations. Where are its pods?
  options:
    ignores-both:
      feedback: The controller adds tolerations for a fixed list of Kubernetes' own taints. Yours is not on the list.
    respects-both:
      feedback: A cordon does not keep a DaemonSet's pods off, and a node that is not eligible gets no pod at all, not even a Pending one.
    respects-only-the-cordon:
      feedback: It is the other way round. The pods tolerate a cordon without your asking, and your own taints only if you ask.
    tolerates-only-the-cordon:
      feedback: The controller adds a toleration for the cordon's taint, and none for `team=data`.
no-replicas:
  question: The cluster has two eligible nodes. How many pods does this give you?
  options:
    three-in-all:
      label: Three, shared between the two nodes
      feedback: That is what a Deployment would do. A DaemonSet has no `replicas` field.
    three-a-node:
      label: Six, three on each node
      feedback: A DaemonSet keeps one pod on a node, and has no field to ask for more.
    ignored:
      label: Two, because `replicas` is ignored
      feedback: kubectl asks the API server to be strict, so an unknown field is an error and nothing is created.
    refused:
      label: None, because the manifest is refused
      feedback: A DaemonSet has no `replicas`. The nodes decide the number.
full-node:
  question: Each worker has 4 CPUs, and a pod on node01 has already requested 3.5 of them. Each agent requests 1, and no pod has a priority class. What happens?
  options:
    bypasses-the-scheduler:
      label: Each worker gets an agent, because a DaemonSet bypasses the scheduler
      feedback: The scheduler binds these pods as it does any other, and node01 fails its resource filter.
    moves-over:
      label: Both agents run on node02
      feedback: Each pod's node affinity names one node. The pod made for node01 can go nowhere else.
    skips-the-node:
      label: Only one pod is created, for node02
      feedback: The controller does not look at resources. It makes a pod for node01 and leaves the rest to the scheduler.
    one-pending:
      label: One agent runs on node02, and another stays Pending
      feedback: The pod for node01 is tied to that node by its affinity, and there is no room there.
off-one-node:
  question: "`agent` runs on node01 and node02. Which command takes it off node01, and keeps it off?"
  options:
    delete-it:
      feedback: node01 is still eligible, so the controller makes a new pod at once.
    drain:
      feedback: '`--ignore-daemonsets` means "leave them running". The cordon does not bother them either.'
    no-schedule:
      feedback: NoSchedule would stop a new agent, but the running one stays.
    no-execute:
      feedback: The agent is evicted, and the node is no longer eligible. Every other pod there that lacks the toleration is evicted too, which makes a `nodeSelector` on the DaemonSet the gentler way.
reach-every-node:
  question: The logs of all three nodes have to be collected. Change the DaemonSet so that each of them gets a pod.
  options:
    tolerate-both:
      feedback: "Each taint needs a toleration, in the pod template's `spec`. A single `operator: Exists` with no key also works, and covers taints that are added later."
