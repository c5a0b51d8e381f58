# A key named like a JavaScript built-in is only a key, and HTML or a terminal escape is only text.
# feature: kubectl output
try() { kubectl "$@"; echo "exit $?"; }
kubectl run web --image=nginx --overrides='{"spec":{"nodeSelector":{"constructor":"yes"}}}'
try get nodes -l constructor
try get nodes -L constructor,toString,__proto__
try get pod web -o jsonpath='{.metadata.labels.constructor}{.metadata.__proto__}'
try label node node01 valueOf-
try label node node01 constructor=yes
try label node node01 __proto__=yes
try annotate pod web __proto__=yes
try annotate pod web constructor=yes hasOwnProperty=no
try taint node node02 constructor=yes:NoSchedule
try wait --for=condition=Ready pod/web --timeout=20s
try get pod web -o custom-columns=NODE:.spec.nodeName,A:.metadata.annotations.constructor,L:.metadata.labels.constructor
try get constructor
try constructor
try get pods --constructor
try get pods -o constructor
try get pods --field-selector constructor=x
try create cm literal --from-literal=__proto__=a --from-literal=constructor=b -o yaml
cat > map.yaml <<EOF
apiVersion: v1
kind: ConfigMap
metadata:
  name: constructor
data:
  __proto__: a
  constructor: b
EOF
show() { kubectl get cm constructor -o jsonpath='{.data}{"\n"}'; }
try apply -f map.yaml; show
try patch cm constructor -p '{"data":{"__proto__":"c"}}'; show
try patch cm constructor --type=merge -p '{"data":{"__proto__":null}}'; show
try patch cm constructor --type=json -p '[{"op":"add","path":"/data/__proto__","value":"d"}]'; show
try patch cm constructor --type=json -p '[{"op":"remove","path":"/data/toString"}]'
try patch cm constructor -p '{"__proto__":{"data":{"x":"y"}}}'
try describe cm constructor
sed -i /__proto__/d map.yaml
try apply -f map.yaml; show
sed -i 's/^data:/__proto__:/; s/name: constructor/name: other/' map.yaml
try create -f map.yaml
kubectl create cm text --from-literal=red=$'\e[31mred\e[0m'
kubectl annotate cm text html='<img src=x onerror="alert(1)"> & more' red=$'\e[31mred\e[0m' back=$'one\rtwo' lines=$'one\ntwo' tab=$'a\tb' wide='예약 ノード'
kubectl get cm text -o yaml
kubectl get cm text -o json
kubectl describe cm text
kubectl get cm text -o custom-columns=HTML:.metadata.annotations.html,RED:.metadata.annotations.red,BACK:.metadata.annotations.back,WIDE:.metadata.annotations.wide,LINES:.metadata.annotations.lines
kubectl get cm text -o jsonpath='{.metadata.annotations}{"\n"}{.data.red}{"\n"}' | sed $'s/\e/ESC/g'
kubectl create -f - <<'EOF'
apiVersion: v1
kind: Event
metadata: {name: note}
involvedObject: {kind: ConfigMap, name: text, namespace: default}
type: Normal
reason: Noted
message: "\e[2Jcleared <b>bold</b>\nsecond line"
EOF
kubectl get events --field-selector reason=Noted --no-headers | cut -d' ' -f2- | sed 's/^ *//'
kubectl events --for cm/text --no-headers | cut -d' ' -f2- | sed 's/^ *//'
try run '<b>x</b>' --image=nginx
try label pod web 'a=<b>'
