kind: choose
run: |
  kubectl run cart --image=nginx -l team=shop
  kubectl run pay --image=nginx
  kubectl annotate pod pay team=shop
ask:
  output: kubectl get pods -l team -o name | cut -d/ -f2 | xargs
evidence: kubectl get pods -o custom-columns=NAME:.metadata.name,LABEL:.metadata.labels.team,ANNOTATION:.metadata.annotations.team
options:
  both: cart pay
  needs-a-value: ""
  label-only: cart
answer: label-only
