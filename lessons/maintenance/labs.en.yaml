patch-a-node:
  title: Take a node out and put it back
  task: |
    `node01` needs a new kernel. It runs all three pods of `web`, and the one pod of `cache`.

    1. Create a PodDisruptionBudget named `web` that covers just the `web` pods, and lets exactly one of the three go at a time.
    2. Drain `node01`, so that both Deployments run on `node02`. Read any error: the files of `cache` may be thrown away.
    3. Take the kernel as patched, and put `node01` back in service. Leave the pods on `node02`.

    Do not change or recreate the Deployments, and leave no taint on `node01`. Evict pods, and do not delete them.
  checks:
    budget: The budget `web` covers three pods and keeps two
    emptied: "`web` and `cache` run on `node02`"
    back-in-service: "`node01` is emptied and takes pods again"
    deployments-as-they-were: The Deployments are unchanged
    no-pod-deleted: No pod is deleted in place of an eviction
  hints:
    - "`kubectl get pods --show-labels` shows what the budget has to select. See `kubectl create pdb --help`."
    - The drain's error names each flag that it wants. A drain that stops leaves the node cordoned, and you can run it again.
    - Drain with `--ignore-daemonsets --delete-emptydir-data`, and finish with `kubectl uncordon node01`.
  steps:
    look: All four pods are on `node01`.
    budget: Three healthy pods less two desired leaves one disruption.
    refused: The drain evicts nothing yet. `cache` has an `emptyDir` volume, whose files would be lost.
    drain: With your consent it goes ahead. Each refusal is the budget waiting for a replacement to be Ready.
    uncordon: The node stays closed until you open it.
    confirm: The new pods are on `node02`, and there they stay.
  done: Budget, drain, uncordon. The refusals along the way were the budget doing its job.
the-drain-that-hangs:
  title: The drain that hangs
  task: |
    From on-call: "The drain of `node01` keeps saying `Cannot evict pod`, and the hardware people are waiting. Last week's new worker, `node02`, has the same SSDs and plenty of room."

    Get every `checkout` and `ledger` pod off `node01` and Ready on `node02`, with no fewer replicas than now. Leave `node01` cordoned. So that this does not happen again, each budget must allow a disruption when you are done.

    Do not change or delete the budgets, or change the pods' specs in the Deployments. You may label nodes and add replicas. Evict pods, and do not delete them.
  checks:
    checkout-moved: "`checkout` runs on `node02`, with at least two pods"
    ledger-moved: "`ledger` runs on `node02`"
    room-in-budgets: Each budget allows a disruption
    still-cordoned: "`node01` stays cordoned"
    as-they-were: The budgets and the pods' specs are unchanged
    no-pod-deleted: No pod is deleted in place of an eviction
  hints:
    - Start with `kubectl get pdb` and `kubectl get pods -o wide`. Two budgets allow nothing, for different reasons.
    - A replacement for `checkout` is Pending. Compare its `nodeSelector` with the labels of `node02`.
    - "`ledger` has one pod, and its budget wants one. How many would leave one to spare?"
    - Label `node02` with `disk=ssd`, scale `ledger` to 2, and drain again.
  steps:
    look: Neither budget allows a disruption. `checkout` has a Pending pod, and `ledger` has no pod to spare.
    diagnose: "`checkout` asks for `disk=ssd`, and nobody gave `node02` that label."
    label: Now the replacement can start, which frees the first budget.
    scale: A second pod frees the other. It goes to `node02`, since `node01` is cordoned.
    drain: Both evictions are allowed.
    confirm: Each budget has a disruption to give to the next drain.
  done: A stuck drain is short of a healthy pod. Supply one, and the budget lets go by itself.
