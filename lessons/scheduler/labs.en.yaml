be-the-scheduler:
  title: Be the scheduler
  task: |
    The pod `report` asks for a scheduler that does not exist, so the job is yours.

    1. **Filter.** `kubectl describe pod report` shows how much CPU it requests. `kubectl describe node NODE` shows, under `Allocated resources`, how much of a node's 4 CPUs is taken. Find the worker with room.
    2. **Bind.** Send a Binding that puts `report` on that worker. `manifests/binding.yaml` is one to copy. Do not delete the pod.
    3. **Move.** `web`, from `web.yaml`, is on `node01`. Replace it with the same pod on `node02`, by setting `nodeName`.

    Leave `db` running. Choose with care in step 1: a pod that its kubelet refuses fails for good, and you would have to start the lab again.
  checks:
    report-bound: The original `report` pod runs on the worker that has room for it
    web-moved: "`web` runs on `node02`, and not by chance"
    db-stays: "`db` is left running"
  hints:
    - "`report` requests 2 CPUs. How many has `db` reserved, and on which node?"
    - In a Binding, `metadata.name` is the pod and `target.name` is the node. Send it with `kubectl create -f`.
    - A bound pod never moves. Change `nodeName` in `web.yaml`, then run `kubectl replace --force -f web.yaml`.
  steps:
    look: "`report` has no node and no events, so no scheduler has tried. It requests 2 CPUs."
    filter: Of the 4 CPUs on `node01`, 3 are reserved. Only `node02` has room.
    bind: A Binding gives a node to a pod that has none, just as the scheduler would.
    apply: "`web` already has a node, and the API server refuses to change it."
    replace: So delete the pod and create a new one. `replace --force` does both.
    confirm: Both run on `node02`, and the scheduler placed neither.
  done: A pod with no node takes a Binding. A pod with a node can only be replaced. Either way, the filtering is up to you.
nothing-starts:
  title: Nothing starts
  task: |
    **Alert: no new pod has started for ten minutes.** A colleague was working on `controlplane` just before, and left something in its `/tmp`.

    Repair the cluster so that new pods run again, and get `web`, `cache` and `report` running. `report` comes from `report.yaml`, and must request half a CPU (`500m`).

    The scheduler must place all three: use no Binding and no `nodeName`. Do not delete `web` or `cache`.
  checks:
    new-pods-run: A new pod gets a node and runs
    waiting-pods-run: The scheduler has placed the original `web` and `cache`
    report-runs: The scheduler has placed `report`, which requests `500m` of CPU
  hints:
    - Describe one of the pods. Has a scheduler tried and failed, or has none tried?
    - Look for the scheduler in `kubectl get pods -n kube-system`. Its file belongs in `/etc/kubernetes/manifests` on `controlplane`.
    - There are two faults. Once the scheduler is back, read the events of the pod that is still Pending.
    - "`cpu: 500` means 500 whole CPUs. Write `500m`, and run `kubectl replace --force -f report.yaml`."
  steps:
    look: The pods have no node and no events. No scheduler has tried.
    diagnose: There is no `kube-scheduler` pod. Its file is in `/tmp`, where the kubelet does not look.
    restore: Put the file back. The scheduler starts and places the pods that were waiting, all but one.
    look-again: Now there is an event, so this is another fault. With no `m`, `report` asks for 500 whole CPUs.
    replace: Correct the request, and replace the pod.
    confirm: All three have a node, and are running.
  done: Both faults looked like `Pending`. Silence means that no scheduler tried, and `FailedScheduling` that no node fits.
