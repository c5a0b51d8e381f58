# A DaemonSet made from a Deployment's manifest, with each leftover field in turn.
# feature: DaemonSets
alias k=kubectl
do='--dry-run=client -o yaml'
k create daemonset logs --image=fluentd; echo "exit $?"
k create ds logs; echo "exit $?"
k create deploy logs -n kube-system --image=registry.k8s.io/fluentd-elasticsearch:1.20 $do > ds.yaml
sed 's/Deployment/Daemonset/' ds.yaml | k apply -f -; echo "exit $?"
sed -i 's/kind: Deployment/kind: DaemonSet/' ds.yaml
k apply -f ds.yaml; echo "exit $?"
sed -i '/replicas:/d' ds.yaml
k create -f ds.yaml; echo "exit $?"
sed -i '/strategy:/d;/status:/d' ds.yaml
sed 's|apps/v1|v1|' ds.yaml | k create -f -; echo "exit $?"
sed '0,/^        app: logs/s//        app: log/' ds.yaml | k create -f -; echo "exit $?"
k apply -f ds.yaml
sleep 3
k get ds
k get ds -A
cat >> ds.yaml <<EOF
      tolerations:
      - key: node-role.kubernetes.io/control-plane
        effect: NoSchedule
EOF
k apply -f ds.yaml
k -n kube-system rollout status ds/logs | tail -1
k -n kube-system get po -l app=logs -o wide --sort-by .spec.nodeName | awk '{print $3, $7}'
k -n kube-system describe ds logs | sed '/^Events/,$d'
k -n kube-system scale ds logs --replicas 1; echo "exit $?"
k -n kube-system rollout pause ds logs; echo "exit $?"
k -n kube-system expose ds logs --port 80; echo "exit $?"
k -n kube-system set image ds/logs '*=fluentd:v2'
k -n kube-system rollout status ds/logs | tail -1
k -n kube-system rollout history ds/logs
k -n kube-system rollout history ds/logs --revision 1
k -n kube-system rollout undo ds/logs --to-revision 2
k -n kube-system rollout status ds/logs | tail -1
k label node node02 ssd=true
k -n kube-system patch ds logs -p '{"spec":{"template":{"spec":{"nodeSelector":{"ssd":"true"}}}}}'
sleep 5
k -n kube-system get ds logs -o wide
