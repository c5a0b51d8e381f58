# What -f reads: folders, standard input, several documents, a List, JSON, and files with a bad part.
# feature: Validation
try() { kubectl "$@"; echo "exit $?"; }
map() { printf 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: %s\n  labels: {set: %s}\n' "$1" "${2:-main}"; }
mkdir -p app/more empty
map a > app/a.yaml
map b other > app/b.yml
map skipped > app/notes.txt
map deep > app/more/deep.yaml
kubectl create cm c --dry-run=client -o json > app/c.json
try apply -f app
try apply -R -f app/
try apply -f app -l set=other
try apply -f app -l set=none
try get -f app
try apply -f app/notes.txt
try apply -f app/a.yaml,app/b.yml
try apply -f app/a.yaml app/b.yml
try apply -f 'app/*.yaml'
try apply -f empty
try apply -f nope.yaml
try apply -f app/a.yaml -f nope.yaml
try delete -f app --recursive
try delete -f app
try get -f app/a.yaml
{ echo ---; map one; echo '--- # next'; echo '# nothing here'; echo ---; map two; echo ---; } > two.yaml
try create -f two.yaml
try create -f two.yaml
try apply -f two.yaml --dry-run=client -o name
{ map three; echo ---; map Four; echo ---; map five; } | try apply -f -
{ map six; echo ---; map seven | sed /^kind/d; echo ---; map eight; } | try apply -f -
{ map nine; map ten; } | try create -f -
try apply -f - < /dev/null
try create -f - <<< '# only a comment'
try delete -f - < /dev/null
try apply -f - <<EOF
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: listed, namespace: shop}}
EOF
kubectl get cm one two -o yaml > list.yaml
try delete -f list.yaml
try create -f list.yaml
kubectl get cm one two -o json | jq '.items[] | {apiVersion, kind, metadata: {name: (.metadata.name + "-copy")}}' | try create -f -
try apply -f <(map piped)  2>&1
map x | sed 's/name: x/generateName: x-/' > generated.yaml
try apply -f generated.yaml
try create -f generated.yaml
map x | sed '/name: x/d' | try apply -f -
