setup: |
  kubectl create deployment shop --image=nginx --replicas=2
steps:
  zones:
    run: |
      kubectl patch deploy shop -p '
      spec:
        template:
          spec:
            topologySpreadConstraints:
            - maxSkew: 1
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: DoNotSchedule
              labelSelector: {matchLabels: {app: shop}}
              matchLabelKeys: [pod-template-hash]'
    prints: ["patched"]
  apart:
    run: |
      kubectl patch deploy shop -p '
      spec:
        template:
          spec:
            affinity:
              podAntiAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                - topologyKey: kubernetes.io/hostname
                  labelSelector: {matchLabels: {app: shop}}'
    prints: ["patched"]
