run-a-packer:
  title: Run a second scheduler
  task: |
    The pod `busy` half fills `node01`. Put `batch` beside it, so that `node02` keeps its room. The files are in `manifests/`.

    1. Apply `batch.yaml`, which names the scheduler `packer`. Describe the pod: what do its events say?
    2. In `kube-system`, create the ConfigMap `packer`, with `packer-config.yaml` under the key `config.yaml`.
    3. Apply `packer-access.yaml` and `packer.yaml`.
    4. Find the event that says who placed `batch`.

    Let the scores decide: give `batch` no `nodeName`, selector or affinity, and leave `node02` and `busy` alone.
  checks:
    running: The `packer` scheduler runs in `kube-system`
    packed: "`packer` put `batch` on `node01`, which scores highest"
    by-score: "`node02` and `busy` are left alone"
    no-selector: "`batch` runs with no selector or affinity"
  hints:
    - The Deployment mounts the ConfigMap at `/etc/packer`. Each key becomes a file there, and `--config` names one.
    - "`--from-file=KEY=PATH` chooses the key. Without `KEY=`, the key is the file's own name."
    - "If the scheduler does not start, `kubectl -n kube-system describe pod -l app=packer` and `kubectl -n kube-system logs deployment/packer` say why."
    - "`kubectl -n kube-system create configmap packer --from-file=config.yaml=manifests/packer-config.yaml`"
  steps:
    pod: The pod is accepted, and has no event. No scheduler answers to its name yet.
    config: The key becomes the file's name in the container.
    start: The default scheduler places the new scheduler's own pod.
    confirm: "`packer` found the waiting pod, and chose the fuller node. The event names it as the source."
  done: A second scheduler is an ordinary pod with a configuration file. Pods that were waiting for it need no nudge.
silent-pods:
  title: Pending, and nobody says why
  task: |
    The Deployment `shop` and the pod `report` were copied from another cluster. Their pods have been Pending ever since, though the nodes are nearly empty.

    Get both `shop` pods and `report` running, placed by this cluster's default scheduler. Future `shop` pods must start too. `report` must keep its name, label and image. Leave `web` running.
  checks:
    shop-runs: The default scheduler placed both `shop` pods, and will place new ones
    report-runs: The default scheduler placed `report`, which has its label and image
    web-stays: "`web` is left alone"
  hints:
    - A scheduler that finds no node writes an event. What does it mean when there is none?
    - Compare `spec.schedulerName` in `web` and in the others.
    - Change the Deployment's template. A pod's `schedulerName` is fixed, so `report` has to be made again.
    - "`kubectl get pod report -o yaml | sed /schedulerName/d | kubectl replace --force -f -`"
  steps:
    look: There is no event, so no scheduler has tried. `web` runs, which suggests that the default one works.
    names: The waiting pods name `packer`, which stayed behind in the other cluster.
    template: A change to the template replaces the Deployment's pods.
    refused: A pod's own field cannot be changed.
    replace: Make the pod again without that line, and it gets the default.
    confirm: Every pod has a node.
  done: For a Pending pod with no events, read `schedulerName`, then check that this scheduler is at work.
