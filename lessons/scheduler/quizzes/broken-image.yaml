kind: choose
run: kubectl run typo --image=nginx:no-such-tag
ask:
  output: |
    if ! node=$(kubectl get pod typo -o jsonpath='{.spec.nodeName}' 2>/dev/null); then echo refused
    elif [ -n "$node" ]; then echo bound
    else echo unbound; fi
evidence: kubectl get pod typo -o wide
options:
  refused: refused
  unbound: unbound
  bound: bound
answer: bound
