apiVersion: v1
kind: Node
metadata:
  name: node04
  labels:
    kubernetes.io/hostname: node04
    topology.kubernetes.io/zone: a
status:
  capacity: { cpu: "4", memory: 8Gi, pods: "110" }
  allocatable: { cpu: "4", memory: 8Gi, pods: "110" }
