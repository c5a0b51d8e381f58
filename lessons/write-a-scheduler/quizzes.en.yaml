lowest-sum:
  question: This pod asks for `least-usage`. Pick every node on which it could land.
  options:
    lowest-cpu:
      feedback: node01 has the idler CPU, but memory counts just as much. Its sum is 85, against 75.
    lowest-sum:
      feedback: 40 + 35 is less than 10 + 75.
    either:
      feedback: Only a tie would leave a choice. The lower sum wins every time.

broken-report:
  question: node02's CPU figure is not a number. What does `least-usage` do with this pod?
  options:
    excluded:
      label: It leaves node02 out, and picks node01.
      feedback: A broken figure is a penalty, and the worker stays in the running. 100 + 10 is less than 70 + 60.
    penalised:
      label: It picks node02.
      feedback: The figure counts as 100, and 110 still beats 130.
    error:
      label: It reports an error, and the pod stays Pending.
      feedback: One worker's bad report must not stop all scheduling. The figure counts as 100.

empty-report:
  question: node02's CPU figure is an empty string. What does `least-usage` do with this pod?
  options:
    zero:
      label: It picks node02, whose sum is 5.
      feedback: JavaScript's `Number("")` is 0, which would make a silent worker look idle. The rule counts it as 100.
    hundred:
      label: It picks node01, whose sum is 90.
      feedback: An empty figure does not parse, so node02's sum is 105.
    waits:
      label: It waits for node02's next report.
      feedback: The rule never waits for a report. It counts the empty figure as 100, and chooses.

fresh-report:
  question: These reports are one second old. Six pods now ask for `least-usage`, and each will add over 20 to its worker's sum. Where do they go?
  options:
    even:
      label: Three to each worker.
      feedback: That needs figures that change after each pod. These will not change for another 29 seconds.
    herd:
      label: All six to node02.
      feedback: The report is fresh, but it knows nothing of the pods placed since. All six decisions read the same figures.
    one-then-the-other:
      label: One to node02, which is then the busier, and five to node01.
      feedback: Binding a pod does not change a report. node02 still looks idle to the second pod, and to the sixth.

dead-worker:
  question: node02 lost its network two minutes ago. What does `least-usage` do with this pod?
  options:
    the-ready-one:
      label: It picks node01, the only Ready worker.
      feedback: kube-scheduler would. This rule reads two annotations and nothing else, and node02's are still there.
    the-dead-one:
      label: It binds the pod to node02.
      feedback: An annotation does not expire. node02's last figures look as good as when they were written.
    refused:
      label: It picks node02, but the API server refuses the binding.
      feedback: The API server does not judge the choice of node. The pod is bound, and nothing there starts it.

cordoned:
  question: This pod asks for `least-usage`. Pick every node on which it could land.
  options:
    respected:
      feedback: A cordon is a request to schedulers. kube-scheduler honours it in a filter, and this rule has no filters.
    refused:
      feedback: The API server accepts a binding to a cordoned node, and the kubelet runs the pod.
    ignored:
      feedback: Your own scheduler checks only what you make it check. This one never reads `unschedulable`.

no-workers:
  question: The cluster has no workers when this pod asks for `least-usage`. One joins a minute later. Where is the pod 20 seconds after that?
  options:
    failed:
      label: It has failed, and must be created again.
      feedback: Finding no node is an ordinary result. The pod's `PodScheduled` condition goes False, and it waits.
    stuck:
      label: It is still Pending, because it had its one attempt.
      feedback: A scheduler has to try again. This one does when a node joins, and on a timer.
    control-plane:
      label: On controlplane, the only node that there was.
      feedback: The rule chooses among workers alone.
    retried:
      label: On the new worker.
      feedback: It waited with `PodScheduled` False, and was tried again when node03 joined. One worker is enough.
