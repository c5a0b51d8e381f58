# Updating a Deployment, recording why, pausing it and rolling it back.
# feature: Deployments
alias k=kubectl
k create deployment web --image=nginx:1.26 --replicas=2 --port=80
settle() { k rollout status deployment/web | tail -1; sleep 1; }
settle
r() { echo "> $*"; k "$@"; echo "exit $?"; }
r rollout undo deploy web
r set image deploy web web=nginx:1.27
r set image deploy web nginx:1.27
r set image web nginx=nginx:1.27
r set image deploy/web nginx=nginx:1.27 --record
settle
r set image deploy/web nginx=nginx:1.27
r rollout history deploy web
r rollout pause deploy web
r rollout pause deploy web
r set image deploy web nginx=nginx:1.28
r set env deploy web TIER=front
r set serviceaccount deploy web default
r set resources deploy web --limits=cpu=200m,memory=512Mi
r rollout restart deploy web
r rollout undo deploy web
sleep 1
r get deploy web
r rollout resume deploy web
settle
r annotate deploy web kubernetes.io/change-cause='move to 1.28'
sleep 1
r rollout history deploy/web
r rollout history deploy/web --revision=3
r rollout history deploy/web --revision=9
r rollout undo deploy/web --to-revision=9
r rollout undo deploy/web --to-revision=3
r rollout undo deploy/web --to-revision=1 --dry-run=client
r rollout undo deploy/web --to-revision=1
settle
r rollout restart deployment
settle
r rollout history deploy/web
r rollout status web
r rollout status deploy web -n kube-system
r rollout status deploy web --revision 1
r scale deploy web --current-replicas=3 --replicas=4
r scale deploy web
r scale deploy web --replica=3
r scale web --replicas=3
r patch deploy web -p '{"spec":{"strategy":{"type":"Recreate"}}}'
k get rs --sort-by='.metadata.annotations.deployment\.kubernetes\.io/revision' -o custom-columns='WANT:.spec.replicas,IMAGE:.spec.template.spec.containers[0].image'
