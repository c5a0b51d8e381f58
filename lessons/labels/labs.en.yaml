tidy-the-labels:
  title: Tidy the labels
  task: |
    Seven pods were labelled by several people. See them with `kubectl get pods --show-labels`, then try to do each job with one command and a selector.

    1. Write to `answer.txt` the names of the `env=prod` pods that do not have `tier=frontend`. `-o name` prints just the names.
    2. Give `env=dev` to each pod that has no `env` label. `kubectl label pods` takes `-l` too.
    3. Change `env` to `test` where it is `qa` or `staging`.
    4. Remove the `debug` label from every pod, whatever its value.

    Delete no pod, and leave the other `env` and `tier` labels as they are.
  checks:
    listed: "`answer.txt` names the `prod` pods that are not `frontend`"
    added: The pods that had no `env` have `env=dev`
    changed: The `qa` and `staging` pods have `env=test`
    removed: No pod has a `debug` label
    the-rest: Every pod is still there, with its other `env` and `tier` labels
  hints:
    - Try each selector with `kubectl get pods -l` before you change anything with it.
    - A comma means AND, and `!=` also matches a pod that lacks the key. `!env` matches only those, and `debug` alone matches any value.
    - For one value or another, write `'env in (qa,staging)'`. Changing a value takes `--overwrite`, and `debug-` removes a label.
  steps:
    look: "`-L` gives each label a column, so the gaps stand out."
    list: The comma means AND. `billing` has no `tier` at all, so it matches `tier!=frontend` too.
    add: "`!env` picks the pods that lack the key. The quotes keep the shell away from the `!`."
    refused: "`in` picks one value or another. But kubectl will not change a value by accident."
    overwrite: "`--overwrite` says that you mean it."
    remove: A key alone selects any value, and a key with a minus removes the label.
    confirm: Every pod has an `env`, none has `debug`, and none has restarted.
  done: The selector that lists pods can also change them. List first, and you know what you are about to change.
wrong-pod-answers:
  title: The wrong pod answers
  task: |
    **Alert: customers still see the old shop.** The new Deployment `shop` was applied from `shop.yaml`, but the Service `shop` sends every request to the pod `old-shop`.

    Get both pods of the Deployment running on `node02`, the only node with an SSD. The Service must select them, and any that replace them. It must not select `old-shop`, which has to keep running so that it can be examined.

    Do not change the Service's selector, the Deployment's `nodeSelector` or `node01`, and do not set `nodeName`.
  checks:
    on-the-ssd: Both pods of the Deployment run on `node02`, and could go nowhere else
    selected: The Service selects them, and any that replace them
    old-pod-out: "`old-shop` still runs, and the Service does not select it"
    as-they-were: The Service's selector, the `nodeSelector` and `node01` are unchanged
  hints:
    - There are two selectors here. Compare the Service's with the labels of the pods, and the `nodeSelector` with the labels of the nodes.
    - "`kubectl describe node node02` does show `disk: ssd`. Under which heading?"
    - A label that you put on a pod goes when the pod does. New pods get theirs from the Deployment's `template`.
    - "Label `node02` with `disk=ssd`, write `env: prod` in `shop.yaml` and apply it, then take a label off `old-shop`."
  steps:
    look: The Service wants `env=prod`, which only `old-shop` has. The new pods say `production`, and they are Pending too.
    diagnose: They need the label `disk=ssd`. On `node02` that is only an annotation, which no selector sees.
    label-the-node: Make it a label, and the scheduler tries again by itself.
    fix-the-template: Correct the label in the template, so that every future pod has it too.
    take-out: Without one of the two labels, `old-shop` leaves the Service and keeps running. Do this last, so that something always answers.
    confirm: The Service's own selector now finds just the two new pods, on `node02`.
  done: When a selector finds the wrong things, run it yourself with `kubectl get -l`, on the kind of object that it picks.
