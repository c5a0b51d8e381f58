move-a-static-pod:
  title: Move a static pod
  task: |
    The static pod `web` runs on `node01`, and should run on `node02` instead. No scheduler will move it, so move its file.

    1. On `node01`, read `staticPodPath` in `/var/lib/kubelet/config.yaml`, and find the file in that folder that describes `web`.
    2. Find the manifest folder of `node02` in the same way. Do not assume that it is the same.
    3. Copy the file there: `scp` it to this machine, and then on to `node02`. Wait for `web-node02` to appear.
    4. Stop the pod on `node01` for good. Try `kubectl delete` first, if you like.

    Keep both kubelets running, and the static pod `cache` too.
  checks:
    started: The kubelet of `node02` runs `web` as a static pod, with the image `nginx`
    stopped: "`web-node01` is gone, and stays gone when its kubelet restarts"
    the-rest: "`cache-node02` still runs, and `node01` is `Ready`"
  hints:
    - Run `ssh NODE grep staticPodPath /var/lib/kubelet/config.yaml` for each worker.
    - "A file's name need not match its pod's. `ssh node01 grep -r name: /etc/kubernetes/manifests` searches by content."
    - Run `scp node01:/etc/kubernetes/manifests/site.yaml .` and `scp site.yaml node02:/srv/pods/`. Then take the file out of the folder on `node01`. Renaming it to `.bak` is not enough.
  steps:
    look: Its owner is a Node, so this is a mirror pod. The real thing is a file on `node01`.
    find-the-file: The kubelet's configuration names the folder. The file for `web` is called `site.yaml`.
    find-the-folder: "`node02` watches another folder. A file in the usual one would do nothing there."
    copy: Copy the file across. The kubelet starts the pod, and adds its own node's name.
    delete-the-mirror: Deleting the old pod removes only its mirror, and the kubelet makes another.
    remove: Remove the file, and the pod goes for good.
  done: A static pod runs wherever its file is. Ask each kubelet where it looks.
the-edit-that-did-nothing:
  title: The edit that did nothing
  task: |
    **Ticket: `edge` still runs the old image.** A colleague edited `/etc/kubernetes/manifests/edge.yaml` on `node01` to upgrade this static pod to `nginx:1.27`. It still runs `nginx:1.26`.

    Get `edge-node01` running `nginx:1.27`. That file alone must decide what runs: the next edit to it must take effect, and removing it must stop the pod.
  checks:
    upgraded: The static pod `edge-node01` runs `nginx:1.27`
    next-edit: The next edit to `edge.yaml` takes effect
    only-file: Removing `edge.yaml` stops the pod
  hints:
    - kubectl shows only a mirror. List the manifest folder on `node01`. Which of those files does the kubelet read?
    - There are two faults. If the pod vanishes, no event says why, but `journalctl -u kubelet` on the node does.
    - Move `edge.yaml.bak` out of the folder. Then look closely at the edited line of `edge.yaml`, since field names are case-sensitive.
  steps:
    look: This is a mirror pod with the old image. Changing it with kubectl would not touch the container.
    folder: The colleague kept a backup in the folder. To the kubelet that is a manifest too, and the old image comes from it.
    backup: Move the backup out. Now there is no pod at all, so something is wrong with `edge.yaml` as well.
    log: No event says what. The kubelet's log does. It finds no `image`, because the file says `Image`.
    fix: Correct the field's name. The kubelet notices by itself, with no restart.
    confirm: The pod is back, with the new image.
  done: The backup hid the mistake. Keep backups outside the folder, and read the kubelet's log when a static pod is missing.
