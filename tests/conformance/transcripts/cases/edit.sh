# kubectl edit saves a valid change, reopens a refused one with the reason, and keeps a copy when it gives up.
# feature: kubectl output
cat > editor.sh <<'EOF'
echo '--- the editor shows'
grep '^#' "$1" | tail -n +5 | sed -E 's/(yaml: line [0-9]+).*/\1/' | head -3 | cut -c1-150
sed -i "$CHANGE" "$1"
EOF
export KUBE_EDITOR='bash editor.sh'
try() {
  echo "== $*"
  export CHANGE="$1"
  shift
  kubectl edit "$@" > out.txt 2>&1
  echo "status $?"
  sed 's|/[^" ]*kubectl-edit-[0-9]*|COPY|' out.txt
}
kubectl create deployment web --image=nginx --replicas=0
kubectl run solo --image=nginx
kubectl create configmap a --from-literal=size=small
kubectl create configmap b --from-literal=size=large
sleep 5
try 's/nothing/at all/' deployment web
try '1s/^/# a remark\n/' deployment web
try 's/revisionHistoryLimit: 10/revisionHistoryLimit: 3/' deployment web
kubectl get deployment web -o jsonpath='{.spec.revisionHistoryLimit}{"\n"}'
sleep 2
try 's/revisionHistoryLimit: 3$/revisionHistoryLimit: -1/' deployment web
try 's/^  replicas: 0/  replicaz: 0/' deployment web
try 's/^  replicas: 0/  replicas: many/' deployment web
try 's/^  name: web/  name: other/' deployment web
try 's/image: nginx$/image: httpd/' pod/solo
try 's/restartPolicy: Always/restartPolicy: Never/' pod solo
try 's/size: small/size: medium/' configmap a b
try 's/size: medium$/size: a: b/' configmap a
try '/^kind:/d' configmap a
try 'd' configmap a
try 's/a/b/' pod missing
try 's/a/b/' daemonsets
