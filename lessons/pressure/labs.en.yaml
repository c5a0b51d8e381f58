room-to-run:
  title: Room to run
  task: |
    The pod of the Deployment `resizer` keeps restarting. Its program is sound, so leave its command as it is.

    1. Find why its container last ended, with `kubectl describe`. Write that reason, one word, to `reason.txt`.
    2. Raise the Deployment's memory limit until its one pod stays up. You may go as far as `512Mi`.
    3. Let a minute pass with `sleep 60`, and read what it uses with `kubectl top`.
    4. Make the Deployment request at least that much, so that it is among the last to be evicted.
  checks:
    reason: "`reason.txt` says why the container ended"
    runs: "`resizer` has a memory limit that it can live with, of `512Mi` at most, and its pod is Ready"
    reserved: "`resizer` requests at least the memory that it uses"
    same-program: "`resizer` keeps its command"
  hints:
    - "`CrashLoopBackOff` only says that the kubelet is waiting. Look under `Last State`."
    - A container that dies at once never shows in `kubectl top`. Give it room first, and measure afterwards.
    - "`kubectl set resources deployment resizer --limits=memory=512Mi`, and later the same with `--requests`."
  steps:
    look: The pod is not Ready, and its restarts are mounting.
    reason: Its last container was killed at its limit of `128Mi`.
    limit: Give it room. The Deployment replaces the pod.
    measure: It now lives long enough to be measured. It uses far more than its request of `64Mi`.
    request: Reserve what it uses, with a margin.
    confirm: The new pod is Ready, with no restarts.
  done: A large enough limit keeps a container from being killed, and the request keeps its pod from being evicted first. Size both from what you measure.

evicted-again:
  title: Evicted again
  task: |
    **Alert:** `checkout` was evicted from `node01` again. It is back for now, and its team swears that its memory use is flat.

    One Deployment on that node leaks, and the fix is a week away. Contain it with a memory limit of `1Gi` to `2Gi`. Then
    change the resources of the `checkout` Deployment, so that its pods rank behind any pod that is over its request.

    All three Deployments keep their replicas and their node selector. `checkout` and `catalog` must be Ready.
  checks:
    contained: The Deployment that leaks has a memory limit of `1Gi` to `2Gi`
    protected: "`checkout` ranks behind any pod that is over its request, and it and `catalog` are Ready on `node01`"
    all-stay: The three Deployments keep their replicas and their node selector
  hints:
    - The largest pod need not be the one that leaks. Run `kubectl top pods` twice, with `sleep 120` in between.
    - The kubelet first takes pods that use more than they request. Compare the two figures for `checkout`.
    - Use `kubectl set resources`, with `--limits` for `indexer` and `--requests` for `checkout`.
  steps:
    look: A `checkout` pod was evicted because the node was low on memory. That does not say whose fault it was.
    measure: "`catalog` is the largest, but only `indexer` grows."
    rank: "`checkout` is far over its request, and has a lower priority than `indexer`. So it went first."
    limit: With a limit, the leak kills only its own container.
    request: "`checkout` uses `900Mi`. Request more than that."
    confirm: Clear away the evicted pods, and wait an hour. `indexer` restarts now and then, and nothing is evicted.
  done: The pod that is evicted is not always the one at fault. A limit contains the culprit, and an honest request protects the neighbours.
