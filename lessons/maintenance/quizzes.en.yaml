after-a-cordon:
  question: The Deployment `web` has one pod, on node01. Where does it have a pod after the cordon?
  options:
    stays:
      feedback: A cordon stops the scheduler from adding pods. It does nothing to those already there.
    moves:
      feedback: That takes a drain. A cordon evicts nothing, so there is nothing to replace.
    pending:
      feedback: A pod that has a node never goes back to the scheduler.
after-an-uncordon:
  question: You drain node01 and put it back in service. Where are the two pods half a minute later?
  options:
    return:
      label: Both are back on node01
      feedback: The pods that ran on node01 were deleted. Their replacements have never been there.
    rebalance:
      label: One is on each worker
      feedback: The scheduler looks only at pods that have no node. Nothing in Kubernetes itself evens out running pods.
    stay:
      label: Both are on node02
      feedback: They were placed while node01 was closed, and a pod is placed once. node01 fills only as new pods are made.
forced-bare-pod:
  question: The pod `solo` was made with `kubectl run`. Where is it after this drain?
  options:
    moves:
      feedback: A drain moves nothing. It evicts, and relies on a controller to make a new pod. `solo` has none.
    stays:
      feedback: Without `--force` it would stay, and the drain would stop with an error.
    waits:
      feedback: An eviction deletes the pod. It does not hand it back to the scheduler.
    gone:
      feedback: "`--force` means that you accept losing the pods that nothing will replace."
half-of-five:
  question: All five pods of `web` are Ready. How many disruptions does this budget allow?
  options:
    one-at-a-time:
      label: "1"
      feedback: A budget does not mean one at a time. Every healthy pod above the minimum may go at once.
    two:
      label: "2"
      feedback: Half of 5 rounds up to 3 desired pods, and 5 − 3 = 2.
    three:
      label: "3"
      feedback: That would leave 2 of 5, which is less than half. `minAvailable` rounds up, so 3 must stay.
nowhere-to-go:
  question: Someone left node02 cordoned. Where are the pods of `web` when this drain gives up?
  options:
    none-evicted:
      label: All three are still on node01
      feedback: Neither the drain nor the budget checks that a replacement will fit. The budget has one disruption to give, and gives it.
    one-evicted:
      label: Two are on node01, and one is Pending
      feedback: The first eviction uses up the budget. Its replacement never becomes Ready, so no second one is allowed.
    all-evicted:
      label: All three are Pending
      feedback: That is what happens with no budget. A Pending replacement is not healthy, so it earns no further eviction.
free-the-drain:
  question: node01 is cordoned, and node02 has room. Which of these gets the `api` pod off node01?
  options:
    force:
      feedback: "`--force` is for pods that have no controller. It still asks for an eviction, and the budget still refuses."
    no-grace:
      feedback: The grace period is how long an evicted pod has to stop. This pod is never evicted.
    second-replica:
      feedback: Once the second pod is Ready on node02, 2 − 1 = 1, and the drain's next try is allowed.
budget-and-failure:
  question: The budget asks for two available pods, and node02 is empty. How many pods are healthy 80 s after node01 loses its network?
  options:
    all:
      label: "3"
      feedback: By now node01 is `NotReady`, and its pods are marked not ready with it.
    the-minimum:
      label: "2"
      feedback: A budget starts no pods and keeps none alive. All that it can do is refuse an eviction, and nobody asked for one.
    none:
      label: "0"
      feedback: A failure does not ask the budget. Replacements come only when the pods' 300 s of toleration run out.
