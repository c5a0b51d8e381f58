move-the-cache:
  title: Move the cache to the SSD
  task: |
    The pod `cache` runs on `node01`, and nobody has its manifest. It needs the node with the label `disk=ssd`.

    1. Try to add a `nodeSelector` with `kubectl edit` or `kubectl patch`, and read the refusal.
    2. Get the pod into a file: the copy that `kubectl edit` leaves, or `kubectl get -o yaml`.
    3. In the file, add the selector and remove the line that ties the pod to `node01`.
    4. Replace the pod, and see where it runs.

    Keep its name, label, image and environment. Do not set `nodeName`, and do not change the nodes.
  checks:
    moved: "`cache` runs on `node02`, and the scheduler could put it nowhere else"
    same-settings: "`cache` keeps its label, image and environment"
    nodes-as-they-were: The nodes are left alone
  hints:
    - "`kubectl get pod cache -o yaml > cache.yaml` saves all its settings. Do that before you delete anything."
    - Look for `node01` in the file. A pod that names its node never meets the scheduler. If the new pod shows `NodeAffinity`, that node's kubelet rejected it.
    - "Put `nodeSelector: {disk: ssd}` in place of the `nodeName` line, then run `kubectl replace --force -f cache.yaml`."
  steps:
    try: A pod's `nodeSelector` is fixed, so the API server refuses.
    save: Save the pod. The copy includes the node that it was given.
    change: Swap that line for the selector, so that the scheduler chooses again.
    replace: "`--force` deletes the pod, and creates a new one from the file."
    confirm: It has the same name, but it is a new pod, on `node02`.
  done: To change a fixed field, save the pod, edit the file and replace it. Take `nodeName` out if it has to move.

stuck-release:
  title: The release that never finished
  task: |
    `checkout` has been one pod short since a release went out. A colleague tried a second release, which did not help.

    Bring it back to four ready pods of the last release that ran. Then make sure that the next release whose pods cannot
    start leaves all four serving.

    The pods that are serving now must keep running. Do not pause, scale or recreate the Deployment.
  checks:
    restored: "`checkout` has four ready pods of the last release that ran, and no others"
    safe-next-time: A release that cannot start leaves four pods ready
    kept-serving: The Deployment keeps its size, and its serving pods are not replaced
  hints:
    - Which ReplicaSet has the ready pods? Look at `kubectl get replicasets -o wide`.
    - A plain `rollout undo` goes back one revision. Is that one any good? Try `kubectl rollout history deploy/checkout --revision=3`.
    - One old pod was removed before any new one was ready. Which setting of the strategy allowed that?
    - Undo with `--to-revision=2`, and set `spec.strategy.rollingUpdate.maxUnavailable` to 0. A template that differs from that revision at all, even by a label, replaces the serving pods. If that happened, start over.
  steps:
    look: Three pods of `r2` still serve. Neither `r3` nor `r4` has a ready pod.
    history: A plain undo would go to revision 3, which is broken too. Revision 2 is `r2`.
    undo: Go back to it. Its ReplicaSet grows again, and its three pods stay.
    protect: The default of 25% let one old pod go early. With 0, a new pod must be ready first.
    confirm: All four are ready. The strategy is outside the template, so changing it replaced no pod.
  done: Find the last good revision before you undo. With `maxUnavailable` at 0, a release that cannot start costs no pods.
