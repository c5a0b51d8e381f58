comma-means-and:
  question: Which pods does `kubectl get pods -l app=db,env=prod` list?
  options:
    either:
      label: db-1, db-2 and web-1
      feedback: That would be OR. A comma means AND, and db-2 and web-1 each meet only one of the two requirements.
    both:
      label: Only db-1
      feedback: A comma means AND, and only db-1 has both labels.
    last:
      label: db-1 and web-1
      feedback: The second requirement does not replace the first. Both must hold, and web-1 has `app=web`.

not-equal:
  question: Which pods does `kubectl get pods -l 'env notin (prod,dev)'` list?
  options:
    needs-the-key:
      label: Only db-2
      feedback: "`notin`, like `!=`, also matches an object without the key, so tool is listed too. To leave it out, write `env,env notin (prod,dev)`."
    missing-key-too:
      label: db-2 and tool
      feedback: db-2 has another value, and tool has no `env` label at all. Both pass.
    no-such-operator:
      label: None, because `-l` knows only `=`, `==` and `!=`
      feedback: Those are only the equality operators. `-l` also takes `in`, `notin`, `key` and `!key`.

one-value-or-another:
  question: You want the label `backup=yes` on the pods whose `env` is `prod` or `test`, and on no other pod. Which command does that?
  options:
    comma:
      feedback: This asks for an `env` that is both `prod` and `test`. A key has one value, so nothing matches.
    two-flags:
      feedback: A second `-l` replaces the first, with no warning. Only db-2 gets the label.
    set:
      feedback: "`in` is the way to say OR between the values of one key."
    not-dev:
      feedback: "`!=` also matches tool, which has no `env` label, so one pod too many gets the label."

annotations-are-not-selected:
  question: After these commands, which pods does `kubectl get pods -l team` list?
  options:
    both:
      label: cart and pay
      feedback: On pay, `team` is an annotation. Selectors read only labels.
    needs-a-value:
      label: None, because the selector has no value
      feedback: A key alone is a complete requirement. It matches every object that has a label with that key.
    label-only:
      label: Only cart
      feedback: A key alone asks whether the label exists. cart has the label, and pay has only an annotation.

label-does-not-place:
  question: The two workers are equally free, and controlplane does not accept ordinary pods. Where can this pod land?
  options:
    same-label:
      feedback: Here `disk=ssd` is the pod's own label. A pod and a node with the same label do not attract each other. That takes a `nodeSelector`.
    either-worker:
      feedback: The pod has a label and no `nodeSelector`, so it asks for no node label. Either worker can get it.

every-pair:
  question: Each worker has one of the two labels. Where can this pod end up?
  options:
    any-pair:
      feedback: The lines of a `nodeSelector` are joined by AND. One node must have both labels.
    first-pair:
      feedback: Order does not matter, and the scheduler does not settle for the closest match. node02 lacks `gpu=true`.
    pending:
      feedback: No node has both labels, so the pod waits until one does.

fix-the-right-field:
  question: Applied as it is, this Deployment leaves its pods Pending. Change it so that both pods, still labelled `app=search`, run on the node with an SSD.
  options:
    node-label:
      feedback: "`nodeSelector` is compared with the nodes' labels, so it must say `disk: ssd`. The other two `app: search` lines tie the Deployment to its pods, and they stay."
