# Made by `npm run record -- quizzes troubleshooting/no-pod-at-all`. Do not edit.

kubernetes: v1.34.3
fingerprint: 9de91fe07915ed6d
samples:
  pods: [nothing]
  scheduler: [nothing]
  replicaset: [found]
  nodes: [nothing]
