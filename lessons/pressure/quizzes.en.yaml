too-much-cpu:
  question: This container wants two CPUs, all the time. What has become of it ten minutes later?
  options:
    killed:
      label: It has been killed and restarted.
      feedback: Only a memory limit kills. CPU time can be withheld, so the kernel makes the container wait.
    evicted:
      label: The kubelet has evicted the pod.
      feedback: The kubelet evicts for memory, disk and process ids. It has no threshold for CPU.
    throttled:
      label: It still runs, and has never restarted.
      feedback: It gets half a CPU, so its work takes four times as long. Nothing in the pod's status says so.

same-pod:
  question: The container of `resizer` needs 250M of memory, and has a limit of 100Mi. Its node has 7Gi to spare. What do you find two minutes later?
  options:
    spare-memory:
      label: One healthy pod, which uses the node's spare memory.
      feedback: A container may go over its request while there is spare. A limit holds however empty the node is.
    replaced:
      label: Failed pods, and a new one that the Deployment has made.
      feedback: That is what evictions leave. An OOM kill ends a container, and the pod lives on, so there is nothing to replace.
    restarted:
      label: The same pod on the same node, with several restarts.
      feedback: The kubelet restarts the container in place, after longer and longer waits. The pod's phase stays `Running`.

not-by-class:
  question: These pods share a node of 8Gi, and `search` is slowly leaking. When memory runs short, what does the kubelet evict?
  options:
    best-effort:
      label: "`logs`, because it is BestEffort."
      feedback: The class is not in the ranking. `logs` is 300Mi over its request of nothing, and `search` is more than 2Gi over.
    largest:
      label: "`db`, because it uses the most."
      feedback: "`db` uses less than it requests, which puts it last."
    furthest-over:
      label: "`search`, and nothing else."
      feedback: "`logs` and `search` are both over their requests, at the same priority. `search` is further over, and evicting it frees enough."
    both:
      label: "`logs` first, and then `search`."
      feedback: The kubelet does not work through the classes. It takes `search` first, measures again, and finds that enough.

priority-comes-second:
  question: These pods share a node of 8Gi, and `pay` is slowly leaking. When memory runs short, which is evicted first?
  options:
    lowest-priority:
      label: "`batch`"
      feedback: It has the lowest priority, but it is within its request. Every pod that is over its request goes before it.
    the-leak:
      label: "`pay`"
      feedback: It is furthest over its request, but that only decides between pods of equal priority. Its turn comes later.
    lowest-of-those-over:
      label: "`web`"
      feedback: "`web` and `pay` are over their requests, and `web` has the lower priority. It pays for a leak that is not its own."

save-the-cache:
  question: "`pay` is leaking, and the node that it shares with `cache` will soon run short of memory. Which command keeps `cache` running?"
  options:
    budget:
      label: Give `cache` a disruption budget with `maxUnavailable` of 0.
      feedback: A budget guards the Eviction API, which a drain calls. The kubelet does not call it.
    toleration:
      label: Make `cache` tolerate `node.kubernetes.io/memory-pressure`.
      feedback: That taint only keeps new pods away. It is the kubelet that evicts, and its ranking ignores tolerations.
    higher-limit:
      label: Raise the memory limit of `cache` from 2Gi to 4Gi.
      feedback: The ranking compares usage with the request. The limit plays no part.
    higher-request:
      label: Raise the memory request of `cache` to 1200Mi.
      feedback: Now `cache` is within its request, so `pay` goes first, whatever its priority.

kept-away:
  question: node01 has just evicted a pod, and now has plenty of free memory. `db` is Guaranteed. Pick every node on which it could land.
  options:
    either-worker:
      feedback: The taint keeps out every pod that does not tolerate it. Having requests earns that toleration only with the `PodTolerationRestriction` admission plugin, which is off by default.
    the-other-worker:
      feedback: The scheduler sees the taint, and not the free memory. On a default cluster, no QoS class tolerates it.

taint-lingers:
  question: The kubelet evicted `leak` a few seconds ago, and its memory is free again. How many seconds pass until the taint goes?
  options:
    next-check:
      feedback: The kubelet does see the free memory at its next check. It keeps the condition for five minutes more, so that it does not flap. Deleting the dead pod changes nothing.
    five-minutes:
      feedback: The condition ends five minutes after memory was last short, and the taint goes with it.
