kind: command
needsKubelet: Only a kubelet decides which files in its manifest folder count.
setup: |
  ssh node02 mkdir -p /srv/pods
  scp manifests/web.yaml node02:/srv/pods/web.yaml
  ssh node02 "sed -i 's|/etc/kubernetes/manifests|/srv/pods|' /var/lib/kubelet/config.yaml"
  ssh node02 systemctl restart kubelet
  sleep 60
given: |
  kubectl get pods
  ssh node02 grep staticPodPath /var/lib/kubelet/config.yaml
  ssh node02 ls /srv/pods
wait: 60
ask:
  output: ssh node02 crictl ps --name web -q | wc -l
goal: "0"
options:
  drain: kubectl drain node02 --ignore-daemonsets --force
  rename: ssh node02 mv /srv/pods/web.yaml /srv/pods/web.yaml.bak
  move-out: ssh node02 mv /srv/pods/web.yaml /tmp/
  stop-the-kubelet: ssh node02 systemctl stop kubelet
answer: move-out
evidence: ssh node02 crictl ps --name web
