clear-a-node:
  title: Clear a node for repair
  task: |
    `node01` needs a new disk. The two `web` pods must leave it, but the pod `monitor` must stay to watch the repair.

    1. Run `kubectl edit pod monitor`, and add a toleration for `repair=disk:NoExecute`, with no time limit. A running pod can gain tolerations, but must keep those that it has.
    2. Taint `node01` with `repair=disk:NoExecute`, and list the pods. Who left, and why are the new pods Pending?
    3. Find the taint that someone forgot on `node02`, and remove it.

    The order matters. Nothing replaces `monitor`, so if it is evicted or deleted, start the lab again. Let the scheduler place `web`.
  checks:
    monitor-tolerates: "`monitor` tolerates `repair=disk:NoExecute`, with no time limit"
    tainted: "`node01` has the taint `repair=disk:NoExecute`"
    node02-open: The forgotten taint is gone from `node02`
    web-moved: Both `web` pods run on `node02`, and could not return
    monitor-stays: The original `monitor` pod is still running
  hints:
    - "`NoExecute` evicts at once, so the toleration has to be there before the taint."
    - "In the editor, find `tolerations:` and add an item beside the two that are there, with `key: repair`, `value: disk` and `effect: NoExecute`."
    - "`kubectl describe node node02 | grep Taints` shows the forgotten taint. Remove it with `kubectl taint node node02 KEY-`."
  steps:
    look: All three pods are on `node01`, because `node02` has a taint.
    tolerate: Protect `monitor` first. This patch adds one item to its tolerations, as you would in `kubectl edit`.
    taint: "`NoExecute` evicts the `web` pods and spares `monitor`. The Deployment makes new ones, but now every node has a taint."
    open: A key and a minus remove the forgotten taint.
    confirm: The scheduler tried again by itself. `web` is on `node02`, and `monitor` never stopped.
  done: Before you add a `NoExecute` taint, ask who must stay, and where the others will go.
reserve-the-gpu:
  title: Reserve the GPU node
  task: |
    `node01` is the cluster's only GPU node.

    1. Taint it with the key `gpu`, the value `a100` and the effect `NoSchedule`.
    2. Create the pod `trainer` from `trainer.yaml`, changed so that the scheduler can put it on `node01` and nowhere else.

    Do not set `nodeName`. Do not cordon or taint `node02`, and leave the `shop` pods running.
  checks:
    tainted: "`node01` has the taint `gpu=a100:NoSchedule`"
    trainer-placed: "`trainer` runs on `node01`, and could go nowhere else"
    others-as-they-were: "`node02` and the `shop` pods are left alone"
  hints:
    - A taint is written `KEY=VALUE:EFFECT`. See `kubectl taint --help`.
    - A toleration lets `trainer` onto `node01`. What keeps it off `node02`?
    - "`kubectl get nodes --show-labels` shows a label that only `node01` has. Put it under `spec.nodeSelector`, beside `spec.tolerations`. If the pod already exists, use `kubectl replace --force -f trainer.yaml`."
  steps:
    look: Look first. `node01` has the label `hardware=gpu`, which the pod can select.
    taint: The taint keeps new pods off `node01`.
    tolerate: A matching toleration lets `trainer` in. It would still be free to go to `node02`.
    select: The node selector rules out every other node.
    apply: Create the pod.
    confirm: It is on `node01`, the only node that passes both filters.
  done: A dedicated node takes two things. The taint keeps the others out, and the selector keeps yours in.
