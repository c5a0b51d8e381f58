one-on-each-node:
  title: One on each node
  task: |
    Both replicas of the Deployment `api` run on `node01`. Part them for good.

    1. Find the label that the pods share.
    2. `apart.yaml` is a patch that adds a required pod anti-affinity. Fill in `KEY` and `APP`, so that no node can hold two `api` pods. Apply it with `kubectl patch deployment api --patch-file apart.yaml`.
    3. Look at the pods. The rollout has stopped halfway. Why?
    4. Change the Deployment's `strategy`, so that this rollout and later ones finish by themselves.

    End with two replicas. Do not cordon, taint or relabel a node.
  checks:
    apart: "`api` has one pod on each worker, and not by luck"
    never-shared: Anti-affinity would keep a third replica Pending
    updates: A new image would roll out to both workers
    nodes-alone: The nodes are left alone
  hints:
    - "`kubectl get pods --show-labels` gives `APP`. For `KEY`, which node label has a different value on every node?"
    - "`KEY` is `kubernetes.io/hostname`. After the patch, `kubectl describe` the Pending pod. Which pod is in its way?"
    - The Deployment keeps an old pod until the new one is Ready, and the new one needs that pod's node. Set `spec.strategy.rollingUpdate.maxUnavailable` to 1.
  steps:
    look: Both pods are on `node01`, and have the label `app=api`.
    rule: The hostname label makes each node a domain of its own. The selector names the pods to stay away from.
    stuck: One new pod took `node02`. The second waits for `node01`, and the old pod there waits for it.
    make-room: Now the Deployment may remove an old pod first.
    confirm: The rollout finishes, with one pod on each worker.
  done: Required anti-affinity allows one pod in each domain, old or new. With no spare node, a rollout has to remove before it adds.

survive-a-zone:
  title: Survive the loss of a zone
  task: |
    Last night zone `a` lost power, and the shop was down until it came back. Zones `b` and `c` were idle all along.

    Change the Deployment `shop`, which was made from `shop.yaml`, so that:

    - It runs six replicas, two in each zone. A rule must guarantee that, not a preference.
    - If zone `a` becomes unreachable again, six replicas are Ready within two minutes, with no help from you.

    Its short `tolerationSeconds` is there for that deadline, so keep it. Leave the nodes as they are. If you run a drill with `docker network disconnect kind NODE`, connect the node again afterwards, and even out the pods: none moves back by itself.
  checks:
    even: "`shop` has two Ready pods in each zone, and not by luck"
    survives: Two minutes after zone `a` is lost, six pods would be Ready
    same-cluster: The nodes are as they were
  hints:
    - Read the pod template. Why did no replacement start in another zone?
    - Replace the `nodeSelector` with a topology spread constraint. Anti-affinity would allow only one pod in each zone.
    - An unreachable zone still counts, with 0 pods. Which field of the constraint leaves out tainted nodes?
    - "Use `maxSkew: 1`, `DoNotSchedule` and `nodeTaintsPolicy: Honor`. If the rollout ends uneven, the old pods were counted too: add `matchLabelKeys: [pod-template-hash]`."
  steps:
    look: All six pods are on `node01` and `node04`. That is two nodes, but one zone.
    cause: A `nodeSelector` ties the pods to zone `a`, so their replacements had nowhere to go.
    spread: Swap it for a constraint that keeps the zones within one pod of each other.
    honor: A lost zone would still count, with 0 pods, and block the replacements. `Honor` leaves it out.
    revision: The six old pods would make zone `a` look full during the rollout. Count only the new revision.
    apply: A changed template replaces the pods.
    confirm: Two are in zone `a`, two on `node02` and two on `node03`. Losing a zone now leaves four serving.
  done: "Spreading limits what a lost zone takes with it. `nodeTaintsPolicy: Honor` lets the other zones take over."
