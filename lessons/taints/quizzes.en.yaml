running-pod-stays:
  question: "`web` runs on node01 and has no toleration for `team`. What does this taint do to it?"
  options:
    evicted:
      label: It is deleted.
      feedback: Only `NoExecute` evicts. `NoSchedule` is checked when a pod is being placed, and `web` already has a node.
    moves:
      label: It moves to node02.
      feedback: A pod never changes its node. And `NoSchedule` does nothing to the pods that are already there.
    stays:
      label: Nothing. It stays on node01.
      feedback: "`NoSchedule` stops new pods only. If you deleted `web` and created it again, it would go to node02."
    pending:
      label: It loses its node and waits as Pending.
      feedback: A binding is never undone. The scheduler looks only at pods that have no node yet.

toleration-does-not-attract:
  question: The nodes are empty and of the same size. Pick every node on which this pod could land.
  options:
    only-the-tainted-node:
      feedback: A toleration lets a pod in. It does not draw it there. node02 has no taint, so it is just as good.
    only-the-clean-node:
      feedback: A tolerated taint costs a node no points. node01 scores the same as node02.
    either-worker:
      feedback: Both workers pass the filters and score the same, so either can get it.
    anywhere:
      feedback: The toleration is for the key `team`. The taint on controlplane has another key.

prefer-does-not-forbid:
  question: Where does this new pod end up?
  options:
    pending:
      feedback: "`PreferNoSchedule` filters nothing out. It lowers node01's score, and node01 is the only node left."
    the-avoided-node:
      feedback: The other two nodes are filtered out, so node01 gets the pod in spite of its taint.
    either-worker:
      feedback: "`NoSchedule` is a firm rule, even when every node has a taint. node02 is filtered out."

empty-key:
  question: This toleration has no key. The nodes are empty and of the same size. Pick every node on which the pod could land.
  options:
    nothing-matches:
      feedback: With `Exists`, an empty key matches every key.
    anywhere:
      feedback: It matches every key, but only the effect `NoSchedule`. node01's `NoExecute` taint keeps new pods out too.
    never-the-control-plane:
      feedback: The control plane is protected by an ordinary `NoSchedule` taint, and this toleration matches it.
    both-no-schedule-nodes:
      feedback: It matches every `NoSchedule` taint, the control plane's included. It does not match `NoExecute`.

countdown:
  question: This pod has run on node01 for 40 seconds. How many seconds after this command is it evicted?
  options:
    at-once:
      feedback: That happens to a pod with no matching toleration. This pod has one, with a time limit.
    from-the-start:
      feedback: The pod's age does not count. Its 60 seconds begin when the taint is added.
    from-the-taint:
      feedback: The countdown begins when the taint is added, however long the pod has run.
    the-default:
      feedback: 300 seconds is the default for the `not-ready` and `unreachable` taints alone.

remove-one-taint:
  question: Which command removes the `NoSchedule` taint and keeps the other one?
  options:
    by-key:
      feedback: A key and a minus remove every taint with that key. Both are gone.
    as-a-label:
      feedback: A taint looks like a label, but it is a separate field. `kubectl label` does not touch it.
    by-key-and-effect:
      feedback: A key and an effect name one taint, so you can leave the value out.
    empty-value:
      feedback: That only empties the value. A taint with no value still keeps pods out.

tolerate-every-taint:
  question: This pod would stay Pending. Change its tolerations so that it can land on node01, and on no other node.
  options:
    second-toleration:
      feedback: A pod has to tolerate both of node01's taints, each with the right effect. `Equal` with `blue` keeps it off node02, where `Exists` would let it in.
