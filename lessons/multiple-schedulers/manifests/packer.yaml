apiVersion: apps/v1
kind: Deployment
metadata:
  name: packer
  namespace: kube-system
spec:
  selector:
    matchLabels: { app: packer }
  template:
    metadata:
      labels: { app: packer }
    spec:
      serviceAccountName: packer
      containers:
        - name: kube-scheduler
          image: registry.k8s.io/kube-scheduler:v1.34.3
          command: [kube-scheduler, --config=/etc/packer/config.yaml]
          volumeMounts:
            - { name: config, mountPath: /etc/packer }
      volumes:
        - name: config
          configMap: { name: packer }
