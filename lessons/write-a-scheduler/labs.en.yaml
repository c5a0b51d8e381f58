the-quiet-worker:
  title: The quiet worker
  task: |
    `my-scheduler` runs the usage rule from `scheduler.js`. It has just put the pod `quiz` on a dead worker.

    1. Find where `quiz` went, and compare that worker's `schedlab.dev/reported-at` with another's.
    2. Edit `scheduler.js`, so that `pick` leaves out any worker that is not `ready`, and any whose `reportAge` is over 90 seconds. Among the rest, the lowest sum must still win.
    3. Run `deploy-scheduler scheduler.js`.
    4. A bound pod never moves. Delete `quiz` with `--force`, and create it again: an nginx pod with `schedulerName: my-scheduler`.

    Leave the workers as they are. Name none of them in the code: `node02` may come back.
  checks:
    placed: "`my-scheduler` has put `quiz` on the least used live worker"
    skips-not-ready: A new pod would avoid a NotReady worker, even one with a recent report
    skips-stale: If a Ready worker stopped reporting for two minutes, a new pod would avoid it
    takes-it-back: If `node02` came back, a new pod would go there
  hints:
    - "`node02` has the lowest figures. When did it write them?"
    - Each item of `nodes` has `ready` and `reportAge`. Shorten the list before the line that tests whether it is empty.
    - "Make this the first line of `pick`: `nodes = nodes.filter((n) => n.ready && n.reportAge <= 90);`"
    - |
      After you deploy: `kubectl delete pod quiz --force`, then `kubectl run quiz --image=nginx --overrides='{"spec":{"schedulerName":"my-scheduler"}}'`.
  steps:
    look: "`quiz` is bound to `node02`, which is NotReady."
    reports: "`node02` looks the idlest. Only the time of its report gives it away."
    fix: Filter first. The test for an empty list comes next, so it also covers the day when every worker is left out.
    deploy: The file does nothing until it is deployed.
    again: No kubelet will confirm this deletion, so force it. Then create the pod again.
    confirm: The pod went to the idler of the two live workers.
  done: A figure means nothing without its age. Ready is a separate test, since a healthy node's reporter can stop too.

one-worker-left:
  title: One worker left
  task: |
    `node02` was retired to save money. Since then, no pod of the Deployment `problems` has started, though `node01` is almost idle. They use `my-scheduler`, whose code is in `scheduler.js`.

    Fix the scheduler, so that all three pods run. It must still pick the lowest sum when there are more workers, and must not throw when there are none.

    Do not add a worker, change the Deployment, or bind the pods by hand.
  checks:
    running: The three `problems` pods run on `node01`
    still-lowest: With `node01` busy and two more workers, a new pod would go to the least used
    none-is-no-error: With no workers, a new pod would be `Unschedulable`, with no error in the code
    same-deployment: The Deployment is unchanged
  hints:
    - "`why POD` shows what the scheduler answered, and what it logged."
    - Follow `pick` by hand with a list of one worker. Which line returns?
    - The guard has to keep an empty list away from `workers[0]`, and no other list. Afterwards, run `deploy-scheduler scheduler.js`.
  steps:
    look: Three pods are Pending, beside a Ready worker.
    why: The scheduler is running. It was shown one worker, and chose none.
    read: The guard asks for more than one worker, and one is enough.
    fix: Correct the guard, but keep it. With no workers, there is no `workers[0]`.
    confirm: The new code was tried on the waiting pods at once.
  done: Try a scheduler with no workers, with one, and with several whose best is not the first.
