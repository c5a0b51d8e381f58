taints-only:
  question: The workers node01, node02 and node03 are the same size and empty, and controlplane has its usual taint. You taint two workers, then create the pod `blue`. Where can it land?
  options:
    only-its-own:
      feedback: The toleration opens node01. Nothing closes node03, which has no taint.
    its-own-or-untainted:
      feedback: The red taint keeps it off node02, but nothing keeps it off node03. Taints do half of the job.
    any-worker:
      feedback: It tolerates `color=blue` only. The taint `color=red` keeps it off node02.

two-terms:
  question: No node has both `disk=hdd` and a `gen` above 4. Where can this pod land?
  options:
    terms-are-anded:
      feedback: Each `- matchExpressions` starts a new term, and a node needs to match only one term.
    first-term-wins:
      feedback: Terms have no order. node01 matches the second term, and is as good as node02.
    either-term:
      feedback: node02 matches the first term and node01 the second. One term is enough.

not-in:
  question: The workers are empty, and controlplane has its usual taint. Where can this pod land?
  options:
    needs-the-key:
      feedback: "`NotIn` also matches a node that lacks the key, so node03 passes too."
    missing-key-matches:
      feedback: node02 has another value, and node03 has no `gen` label at all. Both match `NotIn`.
    control-plane-too:
      feedback: controlplane matches the affinity, but affinity does not get a pod past a taint.

weight-100:
  question: The workers are the same size and empty, with no taints. Where does this pod land?
  options:
    weight-100-wins:
      label: Always on node01, which matches the weight of 100
      feedback: 100 is only the largest weight that one preference can have. node02 collects 60 + 60.
    weights-add-up:
      label: Always on node02
      feedback: A node collects the weight of each preference that it matches, and 120 beats 100.
    weights-are-odds:
      label: Sometimes on node01 and sometimes on node02, in proportion to the weights
      feedback: Weights are points, not odds. The highest total wins, and chance decides only a tie.
    must-match-all:
      label: Nowhere, because no node matches all three preferences
      feedback: A preference never rejects a node. It only adds to the score.

selector-and-affinity:
  question: This pod has both a `nodeSelector` and required affinity. Where can it end up?
  options:
    selector-wins:
      feedback: node01 has `disk=ssd`, but its `gen` is not below 4. The affinity counts too.
    affinity-wins:
      feedback: Affinity does not replace `nodeSelector`, and node02 lacks `disk=ssd`.
    either:
      feedback: Only terms are alternatives. A node must satisfy both `nodeSelector` and the affinity.
    both-must-hold:
      feedback: A node must satisfy both. node01 fails the affinity, and node02 fails the selector.

label-removed:
  question: The pod `fast` runs on node01. You move the label `disk=ssd` from node01 to node03. Where is the pod ten minutes later?
  options:
    stays:
      label: Still on node01
      feedback: The rule is ignored during execution. Only a new pod would go to node03.
    follows-the-label:
      label: On node03, with the label
      feedback: A pod never changes its node, and the scheduler does not look again at a pod that has one.
    evicted:
      label: Gone, because it was evicted
      feedback: A `NoExecute` taint evicts. A missing label does not, even when the affinity is required.
    pending-again:
      label: Pending again, with no node
      feedback: Once a pod has a `nodeName`, it keeps it for life.

keep-others-out:
  question: There are two workers, node01 and node02, and node01 has the label `color=blue`. controlplane has its usual taint. You are about to create `plain`, then `blue`. Which command makes sure that `blue` runs on node01 and `plain` on node02?
  options:
    label-the-other:
      feedback: A label does nothing until a pod asks for it. `plain` asks for nothing, so it can still land on node01. If it gets node02, that is luck.
    taint-its-node:
      feedback: The taint keeps `plain` out. `blue` tolerates it, and its affinity allows no other node.
    taint-the-other:
      feedback: That keeps `plain` off node02, and so sends it to node01. Taint the node that you want to reserve.
    cordon:
      feedback: A cordon marks node01 unschedulable for `blue` too, which then stays Pending.

ssd-or-hdd:
  question: This pod stays Pending. Fix it so that it can land on both node01 and node02, and on no other node.
  options:
    one-expression:
      feedback: Expressions in one term must all hold, and no disk is both `ssd` and `hdd`. List both values in one expression, or write two terms.
