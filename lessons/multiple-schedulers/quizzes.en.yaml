unknown-name:
  question: This cluster has only the default scheduler. What becomes of the pod?
  options:
    refused:
      label: The API server refuses it
      feedback: The API server keeps no list of schedulers, so it cannot know that the name is wrong.
    falls-back:
      label: The default scheduler places it
      feedback: There is no fallback. A scheduler ignores every pod that does not name one of its profiles.
    waits:
      label: It is created, and stays Pending
      feedback: It waits until a scheduler named `packer` starts, however long that takes.

who-complains:
  question: Both workers are cordoned, and there is no `packer`. Which pods get a `FailedScheduling` event?
  options:
    both:
      label: Both
      feedback: A scheduler writes that event after it has tried a pod. None tries `batch`.
    only-batch:
      label: Only `batch`
      feedback: Nothing reports a missing scheduler. It is `web` that was tried, and found no node.
    only-web:
      label: Only `web`
      feedback: Both are Pending, but only `web` was tried. No event means that no scheduler has looked.

change-the-name:
  question: This pod is Pending, because there is no `packer`. Which command gets it running?
  options:
    patch:
      feedback: "`schedulerName` cannot be changed, even while the pod is Pending."
    apply:
      feedback: "`apply` patches the pod that is there, and the API server refuses to change this field."
    real-name:
      feedback: "`kube-scheduler` is the program. Its profile is named `default-scheduler`, so the new pod waits too."
    replace:
      feedback: The pod has to be made again. With no `schedulerName`, it gets `default-scheduler`.

node-name-wins:
  question: There is no `packer`. Where does this pod end up?
  options:
    waits:
      feedback: Only a pod with no node waits for a scheduler. This one has a node from the start.
    its-node:
      feedback: "`nodeName` skips every scheduler, so `schedulerName` is never used."
    either-worker:
      feedback: The default scheduler never sees this pod, and nothing overrides `nodeName`.

fullest-that-fits:
  question: "`packer` is running, and scores with `MostAllocated`. Each node has 4 CPUs. Where can this pod land?"
  options:
    the-fullest:
      feedback: node01 has 250m left, and the pod asks for 500m. It is filtered out before any score is given.
    waits:
      feedback: "`MostAllocated` only prefers full nodes. It takes an empty one if nothing else fits."
    the-one-with-room:
      feedback: A scoring strategy changes no filter. Bin packing takes the fullest node that has room.

shared-lease:
  question: "`packer` runs beside the default scheduler, with this file. Which of the new pods start?"
  options:
    both:
      label: Both
      feedback: The file leaves leader election on, with the default Lease. `packer` is waiting for it, and places nothing.
    only-batch:
      label: Only `batch`
      feedback: A newcomer cannot take a Lease that its holder keeps renewing. The default scheduler keeps working.
    only-web:
      label: Only `web`
      feedback: "`packer` waits for the Lease that the default scheduler holds. Set `leaderElect: false`, or give it a `resourceName` of its own."

scheduler-stops:
  question: What happens to `batch` when its scheduler is deleted?
  options:
    deleted:
      label: It is deleted too
      feedback: A scheduler does not own the pods that it places.
    waits:
      label: It goes back to Pending
      feedback: A binding cannot be undone. Only new pods that name `packer` will wait.
    stays:
      label: It keeps running where it is
      feedback: A scheduler's work ends with the binding. From then on the kubelet runs the pod.
