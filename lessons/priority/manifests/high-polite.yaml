apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: high-polite
value: 1000
preemptionPolicy: Never
