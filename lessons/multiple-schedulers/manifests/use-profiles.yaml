- op: add
  path: /spec/containers/0/command/-
  value: --config=/etc/kubernetes/profiles.yaml
- op: add
  path: /spec/containers/0/volumeMounts/-
  value: { name: config, mountPath: /etc/kubernetes/profiles.yaml }
- op: add
  path: /spec/volumes/-
  value: { name: config, hostPath: { path: /etc/kubernetes/profiles.yaml } }
