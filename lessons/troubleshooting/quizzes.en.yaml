first-filter-only:
  question: All three nodes have a taint, and none has the label that this pod selects. What does the message count?
  options:
    both:
      label: 3 nodes with a taint, and 3 that do not match the selector
      feedback: Both faults are real, but the scheduler leaves a node at the first filter that rejects it.
    taints:
      label: 3 nodes with a taint
      feedback: Taints are checked before the selector, so the missing label does not appear at all.
    selector:
      label: 3 nodes that do not match the selector
      feedback: Taints are checked first, and no node gets as far as the selector.
fix-what-it-says:
  question: The message says that one node is unschedulable, so you uncordon it. Where is the pod 15 seconds later?
  options:
    uncordoned:
      feedback: The cordon was only node01's first fault. It also lacks `disk=ssd`, which the message now says.
    labelled:
      feedback: node02 has the label, but it is one of the two nodes with an untolerated taint.
    pending:
      feedback: The cordon hid node01's missing label. The shorter way was through node02, which has only a taint against it.
counted-twice:
  question: Each node has 4 CPUs and 8Gi, and the control plane has its usual taint. What does the message say about resources?
  options:
    cpu-only:
      label: "`2 Insufficient cpu`"
      feedback: A node stops at its first filter, but CPU and memory belong to the same filter, which names all that is short.
    both:
      label: "`2 Insufficient cpu, 2 Insufficient memory`"
      feedback: One filter gives two reasons for each worker. With the control plane's taint, the counts add up to 5 on 3 nodes.
    all-three:
      label: "`3 Insufficient cpu, 3 Insufficient memory`"
      feedback: The control plane is too small as well, but its taint rejected the pod before anything was measured.
no-pod-at-all:
  question: The Deployment `web` has no pod. Which command saves the reason in `clue.txt`?
  options:
    pods:
      feedback: There is no pod to describe. The API server refused to store it.
    scheduler:
      feedback: The scheduler sees only pods that exist, so it has nothing to report.
    replicaset:
      feedback: The ReplicaSet asked for the pod, so it got the refusal, and keeps it as a `FailedCreate` event.
    nodes:
      feedback: No node was ever considered. A quota refused the pod before that.
open-the-gate:
  question: This pod exists, and has no node and no events. Which command gets it running on node01?
  options:
    uncordon:
      feedback: node01 was free all along. The scheduler is not trying this pod on any node.
    label:
      feedback: A gate's name is not a label, and nothing on a node can satisfy it.
    recreate:
      feedback: The new pod has the same gate, and waits in the same way.
    remove-the-gate:
      feedback: A gate holds the pod until someone removes it. That can be done in place.
pending-on-a-node:
  question: node02 is cordoned. node01's kubelet stops, and you create a pod at once. What is the pod's state 10 seconds later?
  options:
    no-node:
      label: Pending, with no node
      feedback: The scheduler does not ask the kubelet. node01 still counts as Ready, so it gets the pod.
    bound:
      label: Pending, on node01
      feedback: The scheduler has done its part, and no kubelet is there to start the pod. Read the `NODE` column before you blame the scheduler.
    running:
      label: Running, on node01
      feedback: The scheduler only writes down the node. It takes the kubelet to start a container.
silent-then-picky:
  question: This pod would stay Pending with no events. Fix it so that the scheduler puts it on the node with the SSD, and on no other.
  options:
    both:
      feedback: No scheduler is named `default`, which explains the silence. Behind that was a second fault, since label values are case-sensitive.
