idle-is-not-free:
  question: Each worker has 4 CPUs. `idle` uses almost none, and `busy` uses 3.5. Pick every node on which `report` could land.
  options:
    the-idle-node:
      feedback: The scheduler never sees usage. `idle` has reserved 3 of node01's 4 CPUs, which leaves 1.
    the-busy-node:
      feedback: Only requests count. node01 has 1 CPU left to reserve, and node02 has 3.5, however hard it is working.
    either-worker:
      feedback: A reservation holds even while it is unused. 3 + 2 CPUs do not fit into node01's 4.
    neither:
      feedback: "`busy` uses 3.5 CPUs, but it has reserved only half of one. To the scheduler, node02 is nearly empty."

limit-above-the-node:
  question: Each node is empty and has 8Gi of memory. Pick every node on which this pod could land.
  options:
    too-large:
      feedback: The scheduler does not compare a limit with the node. The request is 1Gi, and that fits.
    either-worker:
      feedback: The request of 1Gi fits on both. Nothing checks that a node could ever supply the limit.
    anywhere:
      feedback: The request would fit on controlplane too, but its taint keeps the pod out.

limit-alone:
  question: The two workers are empty, and have 8Gi of memory each. These pods have a limit and no request. What happens?
  options:
    all-run:
      label: All three run, because a limit reserves nothing.
      feedback: A missing request is copied from the limit. Each pod reserves 5Gi, and a node has room for only one.
    two-run:
      label: Two run, and one is Pending.
      feedback: Each pod gets a request of 5Gi, copied from its limit. The 3Gi left on each node cannot be added together.
    refused:
      label: No pod is created, because a limit needs a request.
      feedback: A limit alone is valid. The API server fills in a request of the same size.

small-m:
  question: On each worker, all but 100Mi of the memory is already requested. What happens to this pod?
  options:
    pending:
      label: It stays Pending, with `Insufficient memory`.
      feedback: That would happen with `400M` or `400Mi`. A small `m` means thousandths, so this pod asks for 0.4 bytes.
    refused:
      label: It is refused, because `m` is a unit for CPU.
      feedback: The suffix is valid for memory too. You get a warning, and the pod is created.
    placed:
      label: It gets a node.
      feedback: "`400m` is 0.4 bytes. The pod fits, and has reserved next to nothing of what it will use."

make-it-guaranteed:
  question: The Deployment `db` has one container, with no resources. Which command makes its pod `Guaranteed`?
  options:
    requests-alone:
      feedback: A limit is never copied from a request. With no limits, the pod is `Burstable`.
    memory-alone:
      feedback: "`Guaranteed` needs CPU as well as memory. This pod is `Burstable`."
    limits-alone:
      feedback: The requests are copied from the limits, so they are equal for both CPU and memory.
    all-four:
      feedback: "`1G` is about 7% less than `1Gi`. The request is below the limit, so the pod is `Burstable`."

over-quota:
  question: "`api` has three running pods that request 1Gi each. The nodes have plenty of room. Which pods exist after these commands?"
  options:
    cut-to-two:
      label: Two. The quota evicts the third.
      feedback: A quota is checked when a pod is created. It removes nothing, so the namespace stays at 3Gi out of 2Gi.
    three-run:
      label: The same three, and no fourth.
      feedback: The three stay. The API server refuses the fourth, and the error is in the ReplicaSet's events.
    one-pending:
      label: The same three, and a fourth that is Pending.
      feedback: A Pending pod exists and waits for a node. A pod over the quota is never created.
    all-run:
      label: Four, because the Deployment is older than the quota.
      feedback: The quota applies to every new pod, whenever its Deployment was made.

default-limit:
  question: The API server refuses this pod, over a limit that the file does not have. Edit it so that it is accepted, and can run on either worker.
  options:
    own-limit:
      feedback: The LimitRange filled in a limit of `500m`, below the request. A limit of your own, from `700m` to the maximum of `1`, takes its place. A request of `500m` or less works too.
