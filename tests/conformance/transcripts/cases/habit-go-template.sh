# Go templates from the documentation's cheat sheets: ranges, conditions, variables, index and printf.
# feature: kubectl output
kubectl run a --image=nginx -l app=web,tier=front --overrides='{"spec":{"nodeName":"node01"}}'
kubectl run b --image=redis --overrides='{"spec":{"nodeSelector":{"disk":"ssd"}}}'
sleep 4
show() { kubectl get "$@"; echo " [exit $?]"; }
show pods -o go-template='{{range .items}}{{.metadata.name}} {{.spec.nodeName}}{{"\n"}}{{end}}'
show pods --template '{{range .items}}{{range .spec.containers}}{{.image}} {{end}}{{end}}'
show pod a -o go-template --template='{{range $k, $v := .metadata.labels}}{{$k}}={{$v}},{{end}}'
show nodes -o go-template='{{range .items}}{{index .metadata.labels "topology.kubernetes.io/zone"}} {{end}}'
show nodes -o go-template='{{range $node := .items}}{{range .spec.taints}}{{$node.metadata.name}} {{.key}}:{{.effect}}{{else}}none{{end}};{{end}}'
show nodes -o go-template='{{range .items}}{{if not .spec.taints}}{{printf "%-10s %s\n" .metadata.name .status.allocatable.cpu}}{{end}}{{end}}'
show pods -o go-template='{{range .items}}{{if eq .status.phase "Running"}}up{{else if and .spec.nodeSelector (ne .status.phase "Failed")}}picky{{else}}down{{end}} {{end}}'
show pods -o go-template='{{len .items}} {{(index .items 0).metadata.name}} {{.items | len | printf "%03d"}}'
show pod b -o go-template='{{with .spec.nodeSelector}}{{.}} {{$.kind}}{{end}} {{or .spec.nodeName "nowhere"}} {{.spec.tolerations}}'
show pod a -o go-template='{{range .spec.tolerations}}{{if gt .tolerationSeconds 60}}{{println .key .tolerationSeconds}}{{end}}{{end}}'
cat > pods.tmpl <<'EOF'
{{/* one line a pod */}}
{{- range $i, $pod := .items -}}
  {{ $i }}: {{ $pod.metadata.name }}
{{ end -}}
EOF
show pods -o go-template-file=pods.tmpl
show pod a -o go-template='{{"aGk=" | base64decode}} {{.spec.nope.deeper}}'
show pod a -o go-template
show pods -o go-template='{{range .items}}'
show pod a -o go-template='{{spec.nodeName}}'
show pod a -o go-template='{{.spec.nodeName'
show pod a -o go-template='{{.metadata.labels.app-name}}'
show pod a -o go-template='{{$pod.kind}}'
show pod a -o go-template='{{if .kind}}x{{end}}{{end}}'
show pod a -o go-template='{{$n := 0}}{{range $i, $t := .spec.tolerations}}{{$n = $i}}{{end}}{{$n}} {{exists . "spec" "nodeName"}} {{print 1 2 "a" 3}}'
show pod a -o go-template='{{printf "%d %s %q %5v %s" .kind .spec.priority .kind true .nope}} {{printf "%s" .metadata.labels 1}}'
# A template that fails as it runs is followed by the whole object, whose managedFields are not simulated.
for template in '{{.kind}} {{.spec.containers.image}}' '{{index .spec.containers 1}}' '{{len .spec.taints}}' '{{eq .spec.priority "0"}}' \
  '{{gt .nope 1}}' '{{range .kind}}{{end}}' '{{not}}' '{{.kind .spec}}' '{{index .nope "a"}}'; do
  show pod a -o go-template="$template" 2>&1 | grep -v managedFields | grep -v nodeName
done
