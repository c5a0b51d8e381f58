require-and-prefer:
  title: Require one thing, prefer another
  task: |
    `search` is too slow on a hard disk, which is what `node03` has. It works on an SSD, and is fastest on NVMe.

    1. Label `node01` with `disk=ssd`, and `node02` with `disk=nvme`.
    2. In the pod template of `search.yaml`, **require** a node whose `disk` is `ssd` or `nvme`. `manifests/fast.yaml` has a block to copy.
    3. Beside that rule, **prefer** a node whose `disk` is `nvme`, with any weight. See `manifests/cache.yaml`.
    4. Apply the file, and read the scores with `why POD`.

    Choose nodes by their `disk` label, not by name. Do not cordon or taint a node, or relabel `node03`.
  checks:
    labelled: "`node01` has `disk=ssd`, and `node02` has `disk=nvme`"
    required: The Deployment `search` runs, and its pod could never go to `node03`
    preferred: Its pod is on `node02`, which has the best score
    falls-back: If `node02` were closed and `disk=ssd` moved from `node01` to `node03`, a new pod would go to `node03`
    follows-the-label: If `node01` and `node02` swapped disks, a new pod would go to `node01`
    nodes-open: The other workers stay open, and `node03` keeps its label
  hints:
    - In a Deployment, `affinity` goes under `spec.template.spec`, beside `containers`. Both rules go under one `nodeAffinity`.
    - "`In` with two values accepts either, and their order means nothing. Only a preferred rule ranks the nodes."
    - The required rule holds `nodeSelectorTerms`. The preferred one is a list, and each item has a `weight` and a `preference` with `matchExpressions`.
    - If you applied the file before labelling the nodes, the pod stays where it first went. Delete it, and the Deployment makes another.
  steps:
    label: Affinity reads labels, so they come first.
    require: The required rule is a filter. It rejects `node03`, and leaves the other two level.
    prefer: The preferred rule is a score. It puts `node02` ahead, and rejects nothing.
    apply: Create the Deployment.
    confirm: The pod is on `node02`. If that node were full, `node01` would do.
  done: Require what the pod cannot do without, and prefer the rest. It then gets the best node, and still runs when that one is taken.
fit-to-render:
  title: Fit to render
  task: |
    The Deployment `render`, from `render.yaml`, has two replicas. Change it so that its pods can be scheduled on exactly those nodes that meet both conditions:

    - The label `gen` is a number greater than 4.
    - The label `disk` is present, with any value but `hdd`.

    The rule must also hold for generations and kinds of disk that the cluster does not have yet. Both pods must be running. Do not change any node.
  checks:
    placed: Both pods run on a node that qualifies, and could go to none that does not
    new-hardware: If only `node04` qualified, with a later generation and a new kind of disk, new pods would go there
    by-generation: Among three SSDs, new pods would take `gen=5` (`node01`), and never `gen=3` or `gen=unknown`
    nodes-as-they-were: No node is labelled, tainted or cordoned
  hints:
    - "`kubectl get nodes -L disk,gen` shows four workers. Three of them fail, each for its own reason."
    - A `nodeSelector` knows only "equals". In required affinity, terms are ORed, and the expressions in one term are ANDed.
    - "`NotIn` also matches a node that lacks the key."
    - Write one term with three expressions, `gen Gt ["4"]`, `disk NotIn [hdd]` and `disk Exists`.
  steps:
    look: Only `node02` qualifies. `node01` is too old, `node03` has no `disk`, and `node04` has a hard disk.
    generation: "`Gt` covers generations to come. Its number is a string, so it needs quotes."
    disk: A second expression in the same term means AND. But the same test, tried as a selector, shows that `node03` still passes.
    exists: "`NotIn` matches a missing key, so ask for the key as well."
    apply: The template has changed, so the Deployment replaces its pods. Both are on `node02`.
  done: '"Has a value, but not that one" takes two expressions in one term, `Exists` and `NotIn`.'
