time-to-eviction:
  question: A Deployment's only pod runs on node01, and every setting is the default. How many seconds after node01 loses its network does the pod turn `Terminating`?
  options:
    promptly:
      feedback: Nothing tells the control plane that the cable is out. It has to notice the silence, and then it waits some more.
    when-not-ready:
      feedback: That is about when the node turns `NotReady`. The pod tolerates the taint that follows for another 300 s.
    toleration-alone:
      feedback: The 300 s count from the `NoExecute` taint, not from the failure. Add the time that it takes to notice.
    detection-then-toleration:
      feedback: The node is `NotReady` 50 s after its last heartbeat, which came up to 10 s before the failure. The taint comes with it, and starts the 300 s of toleration.
two-minutes-in:
  question: Two minutes after node01 loses its network, what are the STATUS of its pod and the pod's `Ready` condition?
  options:
    untouched:
      label: "`Running`, and Ready is `True`: nothing changes until the eviction"
      feedback: When the node turns `NotReady`, its pods are marked not ready. That is what takes them out of their Services.
    running-not-ready:
      label: "`Running`, and Ready is `False`"
      feedback: STATUS is the kubelet's last report. The node lifecycle controller changes only the `Ready` condition.
    unknown:
      label: "`Unknown`, and Ready is `False`"
      feedback: It is the node's conditions that turn `Unknown`. The pod's STATUS stays as the kubelet last reported it.
    terminating:
      label: "`Terminating`, and Ready is `False`"
      feedback: Not yet. The pod is only about a minute into its 300 s.
back-in-time:
  question: A Deployment's only pod runs on node01, which is off the network for 200 s. Where does the Deployment have a pod at the end?
  options:
    stays:
      feedback: The taints went when the node came back, and that cancelled the countdown. It is the same pod.
    moves:
      feedback: The eviction is not decided when the node turns `NotReady`. It happens only if the taint outlasts the toleration.
    both:
      feedback: A pod that is not ready still counts as a replica, so the ReplicaSet never made a second one.
bare-pod:
  question: The pod `solo` was made with `kubectl run`. Its node is off the network for 400 s. Where is the pod at the end?
  options:
    returns-with-the-node:
      feedback: The pod was deleted while the node was away. The returning kubelet finishes the job.
    rescheduled:
      feedback: A pod never changes node. What looks like a move is a controller making a new pod, and `solo` has no controller.
    waits:
      feedback: Eviction deletes a pod. It does not hand it back to the scheduler.
    gone:
      feedback: It was evicted, and nothing owns it, so nothing replaces it.
after-the-grace-period:
  question: A Deployment's only pod runs on node01, with the usual grace period of 30 s. What does `kubectl get pods` list eight minutes after node01 loses its network?
  options:
    old-pod-removed:
      label: Only a new pod on node02. The old one was removed when its grace period ended
      feedback: The grace period is a deadline for the kubelet. The pod stays listed until that kubelet confirms that it has stopped.
    both-listed:
      label: A new pod on node02, and the old one still `Terminating`
      feedback: Nobody can confirm that the old container has stopped. It may well be running.
    replacement-waits:
      label: Only the old pod, `Terminating`. The new one comes once it has gone
      feedback: A ReplicaSet stops counting a pod as soon as it is marked for deletion, and replaces it at once.
leave-sooner:
  question: The Deployment `web` has one pod on node01, and its next rollout will land there too. If node01 later loses its network, you want a replacement running on node02 within two minutes. Which change does that?
  options:
    not-ready:
      feedback: The node shows `NotReady`, but a silent node's taint is `unreachable`. For that one the pod still gets the default 300 s.
    unreachable:
      feedback: A silent node is tainted `unreachable`. About 50 s pass before the taint, and 30 s after it.
    no-seconds:
      feedback: With no `tolerationSeconds` the pod tolerates the taint for ever, so it is never evicted.
    grace-period:
      feedback: That is how long a container has to stop once its pod is deleted. It does not bring the deletion forward.
short-toleration:
  question: This Deployment's pod runs on node01. How many seconds after node01 loses its network does the pod turn `Terminating`?
  options:
    toleration-alone:
      feedback: The 30 s start when the `NoExecute` taint arrives, and that takes most of a minute.
    detection-then-toleration:
      feedback: About 50 s until the taint, then 30 s. No toleration can shorten the first part.
    default-wins:
      feedback: The default is added only for a taint that the pod does not already tolerate. This pod's 30 s stand.
