next-in-line:
  title: Next in line
  task: |
    `render` and `encode` fill both workers, and are hours into their work. `export` is waiting for room. The research
    team's pod must get the next free node, without evicting anyone.

    1. Create a PriorityClass `research` with the value 500 and the preemption policy `Never`. Do not make it the default.
    2. Name that class in `model.yaml`, and create the pod `model`. Keep its request of 3 CPUs, and do not set `nodeName`.
    3. Read in its events why it waits.

    Leave the other three pods alone. The check tries, on a copy of the cluster, what happens when `render` ends.
  checks:
    class: "`research` has the value 500, never preempts, and is not the default"
    pod: "`model` has its priority from `research`, and requests 3 CPUs"
    goes-first: When `render` ends, `model` gets its node
    nobody-evicted: "`render`, `encode` and `export` are still there"
  hints:
    - "`kubectl create priorityclass --help` lists a flag for each field."
    - The class comes first. A pod reads it only once, when it is created.
    - "Use `--value=500 --preemption-policy=Never`, and put `priorityClassName: research` under the pod's `spec`. If `model` already exists, use `kubectl replace --force -f model.yaml`. If a pod was evicted, start the lab again."
  steps:
    look: All three pods have priority 10, and `export` has no node. With no class, `model` would have 0 and queue behind it.
    name-the-class: The name of the class goes in the pod's `spec`.
    too-early: The class does not exist yet, so the API server refuses the pod.
    class: 500 puts the pod ahead of `export`. `Never` keeps it from evicting anyone.
    apply: Now the pod is accepted.
    confirm: It waits at the head of the queue, and the event says that it may not preempt.
  done: A priority gives a place in the queue and a right to evict. `Never` keeps the first and gives up the second.

second-highest:
  title: Room for payments
  task: |
    The Deployment `payments` in the namespace `shop` has no running pods.

    Create a PriorityClass `revenue` whose value is one less than that of the highest user-defined class. It must not be
    the default. Make `payments` use it, so that both its replicas run.

    Do not change the replicas or containers of `payments`, or set `nodeName`. Do not change the other Deployments or
    classes. Pods of `reports` may be evicted, but those of `ledger` must keep running.
  checks:
    class: "`revenue` is one below the highest user-defined class, and is not the default"
    running: "`payments` runs two pods of the class `revenue`"
    same-size: "`payments` keeps its replicas and containers"
    others-as-they-were: The other Deployments and classes are unchanged, and `ledger` keeps its pods
  hints:
    - List the classes by value. Those that begin with `system-` are built in.
    - A pod's class cannot be changed. Change what the pods are made from.
    - A class's value cannot be changed either. If yours is wrong, delete the class and create it again. Pods keep the old number until `kubectl rollout restart` replaces them.
    - "`platform` has 250000. Create `revenue` with `--value=249999`, and set `spec.template.spec.priorityClassName` with `kubectl edit` or `kubectl patch`."
  steps:
    look: "`ledger` and `reports` fill the nodes, and `payments` is Pending."
    classes: Leave out the two `system-` classes. The highest is `platform`, with 250000.
    create: One less is above `reports`, which uses `standard`, and below `ledger`.
    patch: The class goes in the pod template. That starts a rollout.
    confirm: Each new pod has preempted one of `reports`, whose replacements now wait.
  done: Priority adds no capacity. It decides who waits, and now that is `reports`.
