kind: fix
given: |
  kubectl taint node node02 gpu=true:NoSchedule
  kubectl describe nodes | grep -E '^(Name|Taints):'
file: manifests/agent.yaml
ask: { nodesOf: app=agent }
goal: [controlplane, node01, node02]
options:
  tolerate-both:
    - replace: "      containers:"
      with: |2-
              tolerations:
              - key: node-role.kubernetes.io/control-plane
                operator: Exists
              - key: gpu
                operator: Exists
              containers:
  tolerate-only-the-control-plane:
    - replace: "      containers:"
      with: |2-
              tolerations:
              - key: node-role.kubernetes.io/control-plane
                operator: Exists
              containers:
answer: tolerate-both
