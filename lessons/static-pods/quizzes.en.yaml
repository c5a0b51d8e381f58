delete-the-mirror:
  question: "`web-node01` is a static pod, and this is its container's ID. You delete the pod by force. What happens to the container?"
  options:
    stopped:
      label: It stops, and nothing replaces it.
      feedback: "`--force` removes the API object without waiting. That object is only the mirror, and the file is still there."
    restarted:
      label: It stops, and the kubelet starts a new one.
      feedback: The pod's AGE starts again, so it looks like a restart. But the container's ID is the same.
    untouched:
      label: Nothing. The same container keeps running.
      feedback: The file did not change, so the kubelet leaves the container alone. It only creates a new mirror pod.
which-node:
  question: node01 has a `NoExecute` taint. You copy this file into node01's manifest folder. Where does the pod end up?
  options:
    node-name-wins:
      feedback: node02's kubelet never sees the file. The kubelet that reads it overwrites `nodeName` with its own node's name.
    taint-blocks-it:
      feedback: No scheduler looks at this pod, and the kubelet gives it a toleration for every `NoExecute` taint.
    where-the-file-is:
      feedback: A static pod runs where its file is. Neither `nodeName` nor a taint changes that.
stop-it-for-good:
  question: "`web-node02` is a static pod. Which command stops its container?"
  options:
    drain:
      feedback: "`kubectl drain` skips mirror pods, even with `--force`. The node is cordoned and the container keeps running."
    rename:
      feedback: The kubelet does not care about the extension. It reads `web.yaml.bak` too.
    move-out:
      feedback: The file has left the folder that `staticPodPath` names, so the kubelet stops the pod.
    stop-the-kubelet:
      feedback: The container runtime runs the container, and goes on without the kubelet. Now nothing is left to stop it.
without-the-api-server:
  question: The ordinary pod `plain` runs on node01. You stop the API server, then give node01 a manifest for `web`. A minute later, which of the two run there?
  options:
    neither:
      label: Neither.
      feedback: Only `kubectl` has gone blind. Containers do not need the API server to run.
    only-the-old-one:
      label: Only `plain`. `web` starts when the API server is back.
      feedback: Only the mirror pod has to wait. The kubelet starts the container straight from the file.
    only-the-static-one:
      label: Only `web`. Ordinary pods stop without the API server.
      feedback: A kubelet that loses the API server keeps the pods that it already has.
    both:
      label: Both.
      feedback: The kubelet keeps `plain`, and needs nothing but the file to start `web`.
without-the-scheduler:
  question: You stop the scheduler, then use the same file twice, once in a manifest folder and once with `kubectl apply`. What does `kubectl get pods` show?
  options:
    one-pod:
      label: One pod, `web`, which is Running.
      feedback: These are two pods. The kubelet adds the node's name to its own, so the names do not clash.
    both-wait:
      label: "`web` and `web-node02` are both Pending."
      feedback: The scheduler never places a static pod. It has a node from the start.
    static-runs:
      label: "`web` is Pending and `web-node02` is Running."
      feedback: The pod from `kubectl apply` waits for a scheduler. The static pod does not need one.
    both-run:
      label: "`web` and `web-node02` are both Running."
      feedback: The scheduler is a static pod, and nothing recreates one whose file is gone. So nobody gives `web` a node.
one-on-each-worker:
  question: You want this agent on both workers, node01 and node02. What does that?
  options:
    control-plane-folder:
      feedback: The control plane's folder is not a way into the API. Only that node's kubelet reads it, and it accepts only Pods.
    each-folder:
      feedback: A kubelet accepts only `Pod` manifests. It logs an error for a DaemonSet and starts nothing.
    apply:
      feedback: A DaemonSet is an API object. Its controller makes a pod for each eligible node, including nodes that join later.
