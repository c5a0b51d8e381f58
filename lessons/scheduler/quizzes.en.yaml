busy-or-idle:
  question: >-
    Each node has 4 CPUs. `controlplane` is closed to ordinary pods. On node01, a pod named `db` has reserved 2 CPUs.
    node02 is empty but for system pods. This pod asks for 1 CPU. Tick every node where it could end up.
  options:
    first-that-fits:
      feedback: The pod fits on node01, but the scheduler does not stop at the first fit. It compares the nodes that fit.
    either-worker:
      feedback: It fits on both, but the choice is random only when the scores are equal. These are not.
    any-node:
      feedback: controlplane is ruled out before any comparing starts, and the two workers do not score the same.
    emptier-worker:
      feedback: It fits on both workers, and the one with more room left scores higher. Step through it below.

broken-image:
  question: The workers have plenty of room, but this image does not exist. What happens to the pod?
  options:
    refused:
      label: The API server refuses to create it.
      feedback: The API server does not contact the registry. It stores the pod as written.
    unbound:
      label: It gets no node, because the scheduler cannot start it anywhere.
      feedback: The scheduler never pulls an image or starts a container, so it cannot know that the image is missing.
    bound:
      label: It gets a node like any other pod.
      feedback: The scheduler's work succeeds. The failure comes later, when the kubelet tries to pull the image.

who-starts-it:
  question: >-
    `schedulerName: nobody` asks for a scheduler that does not exist, so no scheduler will ever touch this pod.
    What is its state ten seconds later?
  options:
    no-node:
      label: Pending, with no node.
      feedback: It has had a node from the start. `nodeName` is the assignment itself, not a wish that a scheduler grants.
    never-started:
      label: Assigned to node02, but Pending, because no scheduler starts it.
      feedback: No scheduler ever starts a container. The kubelet on node02 does, whoever wrote `nodeName`.
    runs:
      label: Running on node02.
      feedback: The kubelet runs the pods that carry its node's name. It does not ask who wrote the name.

place-a-pending-pod:
  question: >-
    The pod `stuck` exists and has no node, because no scheduler takes it. You have added the `nodeName` line to its
    file. Which command gets a pod named `stuck` onto node02?
  options:
    apply:
      feedback: The pod exists, so `apply` tries to update it. An update may not change `nodeName`, even from empty.
    replace-force:
      feedback: "`--force` deletes the pod and creates a new one, and a new pod may have any `nodeName`. A Binding would also work."
    patch:
      feedback: A patch is an update, and an update may not change `nodeName`. `kubectl edit` fails for the same reason.

bind-twice:
  question: The pod `pinned` is running on node01. You send this Binding. Where is the pod afterwards?
  options:
    moves:
      feedback: A Binding only fills an empty `nodeName`. Nothing moves a pod from one node to another.
    stays:
      feedback: The API server answers with a Conflict, because the pod is already assigned. A pod is bound once.
    back-to-the-queue:
      feedback: A bound pod never returns to the queue. The Binding is refused and changes nothing.

past-the-filters:
  question: >-
    The scheduler is running, and its filter rejects `controlplane` for ordinary pods because of a `NoSchedule` taint.
    Where does this pod end up?
  options:
    filtered-out:
      feedback: Filters run only for pods with no `nodeName`. This pod never enters the scheduler's queue.
    sent-to-a-worker:
      feedback: "`nodeName` is not a preference. The scheduler neither checks it nor corrects it."
    as-named:
      feedback: The scheduler is skipped, and its filters with it. The kubelet does not check `NoSchedule` taints.

room-appears:
  question: >-
    Each worker has 4 CPUs, and `3500m` means 3.5 of them, so `web` fits nowhere. You delete `db-1` and do nothing
    else. What happens to `web`?
  options:
    needs-recreating:
      label: It stays Pending until you create it again.
      feedback: One failed attempt is not final. The pod is still in the scheduler's queue.
    timed-out:
      label: It has failed for good, and does not run.
      feedback: "`FailedScheduling` describes one attempt, not the pod. A pod can wait for a node with no time limit."
    retried:
      label: It is bound to node01.
      feedback: The deletion frees CPU, so the scheduler tries the waiting pod again, and now it fits.
