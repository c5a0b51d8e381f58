no-rule:
  question: node01 is empty. node02 is busy, but has room for these pods. Where do the two replicas go?
  options:
    apart:
      label: One to each node
      feedback: That is usual, but it is only a score. Here node02 loses more for being busy than node01 does for having a replica.
    together:
      label: Both to node01
      feedback: The default spreading is one score among several, and node01's free room outweighs it.
    one-waits:
      label: One to node01, and the other stays Pending
      feedback: Only a filter leaves a pod Pending. With no rule, nothing forbids two replicas on one node.

one-per-zone:
  question: There are three empty workers. How many replicas become Ready?
  options:
    three:
      label: All three, one on each worker
      feedback: That would be so with the key `kubernetes.io/hostname`. This key makes node01 and node04 one domain.
    two:
      label: Two
      feedback: Required anti-affinity allows one replica in each domain, and there are two zones. The third stays Pending.
    none:
      label: None, because the three cannot all be placed
      feedback: The scheduler takes one pod at a time. The first two find an empty zone each.

both-ways:
  question: "`loner` is already running. The new pod has no affinity of its own. Where does it go?"
  options:
    beside-it:
      feedback: The scheduler also checks the required anti-affinity of the pods that are already there, and `loner` refuses `app=web`.
    the-other-node:
      feedback: node02 is cordoned.
    pending:
      feedback: Required anti-affinity works both ways. `loner` keeps it off node01, and node02 is cordoned.

same-zone:
  question: The only `app=cache` pod runs on a node that has since been cordoned. Pick every node on which `client` could land.
  options:
    same-node:
      feedback: Affinity does not get a pod past a cordon. Every filter must pass.
    pending:
      feedback: That would be so with the key `kubernetes.io/hostname`. This pod asks only for the same zone.
    any-open-node:
      feedback: The rule is required, and zone b has no `app=cache` pod.
    same-zone:
      feedback: The `topologyKey` says what "together" means. node04 is in the cache's zone.

already-skewed:
  question: node01, node02 and node03 are in zones a, b and c, which hold 3, 1 and 1 pods. Pick every node on which `next` could land.
  options:
    pending:
      feedback: The skew is already 2, but the scheduler tests only the zone that gets the pod. In b or c, 1 + 1 − 1 = 1, which is allowed.
    anywhere:
      feedback: In zone a, 3 + 1 − 1 = 3, which is more than `maxSkew`. The pods there count, whether or not they have the rule themselves.
    the-emptiest-zones:
      feedback: In b or c, 1 + 1 − 1 = 1. A zone with the fewest pods passes, however crowded another is.

new-zone:
  question: These replicas spread over zones a and b, with `maxSkew` 1 and `DoNotSchedule`. Now node03 joins, in a new zone c. How many replicas are in zone c a minute later?
  options:
    one-moves:
      label: One, which brings the skew back to 1
      feedback: Nothing watches the skew. The constraint is checked only when a pod is scheduled.
    two-move:
      label: Two, as in the other zones
      feedback: The scheduler places new pods. It never moves a running one to even things out.
    nothing-moves:
      label: None
      feedback: The zones hold 2, 2 and 0, and stay so until pods are created or replaced.

dead-zone:
  question: Zone c is unreachable, and has no `app=web` pod. Pick every node on which `next` could land.
  options:
    a-live-zone:
      feedback: "That takes `nodeTaintsPolicy: Honor`. By default zone c still counts, so in a or b the skew would be 1 + 1 − 0 = 2."
    the-dead-zone:
      feedback: The constraint would allow it, but node03's `unreachable` taint keeps the pod out.
    pending:
      feedback: Zone c cannot take the pod, and still counts as a zone with 0. That rules out the other two.

counts-nothing:
  question: node01 is in zone a, and node02 in zone b. This pod would join the other two on node01. Repair its constraint so that it goes to node02.
  options:
    right-selector:
      feedback: The selector matched no pod, so both zones counted 0 and passed. Kubernetes gives no warning of that.
