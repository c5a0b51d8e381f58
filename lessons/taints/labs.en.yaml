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
