apiVersion: v1
kind: Binding
metadata:
  name: waiting # the pod's name
target:
  apiVersion: v1
  kind: Node
  name: node02
