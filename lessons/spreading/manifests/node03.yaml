apiVersion: v1
kind: Node
metadata:
  name: node03
  labels:
    kubernetes.io/hostname: node03
    topology.kubernetes.io/zone: c
status:
  capacity: { cpu: "4", memory: 8Gi, pods: "110" }
  allocatable: { cpu: "4", memory: 8Gi, pods: "110" }
