mistyped-class:
  question: Look closely at the name of the class. What exists ten seconds after this command?
  options:
    pending:
      label: The Deployment, and a Pending pod.
      feedback: A Pending pod has been stored and waits for a node. The API server refuses this one, so the scheduler never sees it.
    priority-zero:
      label: The Deployment, and a Running pod with priority 0.
      feedback: Only a pod that names no class gets a default. A name that does not exist is an error.
    no-pod:
      label: The Deployment, and no pod.
      feedback: The class is looked up when a pod is created. The ReplicaSet keeps trying, and its events hold the error.
    no-deployment:
      label: Nothing. The command fails.
      feedback: It would fail for a pod. Nothing looks up the class in a template, so the Deployment is accepted.

lowest-is-spared:
  question: Each node has 4 CPUs, and `high` is 1000. Who is evicted to make room for `checkout`?
  options:
    the-lowest:
      label: "`thumbnails`"
      feedback: It has the lowest priority, but without it only 1.5 CPUs are free. `checkout` needs 2.
    both-lower:
      label: "`thumbnails` and `search`"
      feedback: The scheduler starts by imagining both gone. Then it puts back every pod that it can, and `thumbnails` still fits.
    only-search:
      label: "`search`"
      feedback: "`search` has to go in any case. That frees 3 CPUs, so there is no need to evict `thumbnails`."
    nobody:
      label: Nobody. `checkout` waits.
      feedback: Any pod below 1000 can be a victim, and not only the lowest.

priority-is-no-pass:
  question: Each node has 4 CPUs, and `high` is 1000. Where does `checkout` end up?
  options:
    past-the-taint:
      feedback: Evicting `report` would not remove the taint, so the scheduler leaves it alone.
    evicts-an-equal:
      feedback: A victim must have a lower priority. `db` has the same.
    the-empty-node:
      feedback: controlplane has room, and a taint. No priority stands in for a toleration.
    waits:
      feedback: Two nodes have taints, which no eviction cures. The third has no pod of lower priority.

budget-gives-way:
  question: Each node has 4 CPUs, and `high` is 1000. The budget of `cache` allows no disruption. Where does `checkout` end up?
  options:
    held-up:
      feedback: That budget would hold up a drain. The scheduler only prefers to respect it, and here it has no other choice.
    unguarded-node:
      feedback: "`db` has no budget, but its priority is not lower, so it cannot be a victim."
    breaks-the-budget:
      feedback: "`cache` is the only possible victim, so it is evicted in spite of its budget."

first-in-the-queue:
  question: "`export` and `trainer` both wait, and `export` has waited longer. Who gets the 4 CPUs that `render` leaves on node01?"
  options:
    longest-wait:
      label: "`export`"
      feedback: Waiting time only orders pods of equal priority. `Never` does not cost `trainer` its place in the queue.
    highest-priority:
      label: "`trainer`"
      feedback: It would not evict `render`, but it is first in the queue. Then too little is left for `export`.
    both:
      label: Both.
      feedback: Together they request 5 CPUs. Priority never lets the scheduler overfill a node.

default-comes-late:
  question: Neither pod names a class. What priorities do they have in the end?
  options:
    both:
      label: Both have 500.
      feedback: A pod gets its number once, when it is created. There was no default class yet for `first`.
    only-the-new:
      label: "`first` has 0, and `second` has 500."
      feedback: A default class applies to pods that are created after it.
    neither:
      label: Both have 0.
      feedback: A pod with no class gets 0 only while no class has `globalDefault`.

raise-a-deployment:
  question: The Deployment `shop` has one pod, of the class `low`. Which command gets it a pod with priority 1000?
  options:
    patch-the-pod:
      feedback: A pod's class cannot be changed.
    patch-the-class:
      feedback: The value of a class cannot be changed. Even a new class of the same name would not change pods that exist.
    patch-the-template:
      feedback: A new template starts a rollout, and the new pod gets its number from `high`.
    write-the-number:
      feedback: The template is accepted, but its pods are refused, because 1000 is not the value of `low`. The old pod stays.
