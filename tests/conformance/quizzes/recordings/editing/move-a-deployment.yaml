# Made by `npm run record -- quizzes editing/move-a-deployment`. Do not edit.

kubernetes: v1.34.3
fingerprint: 4d00255d3f161f31
samples:
  in-the-template: [[node02, node02]]
  beside-replicas: [[node01, node01]]
  as-a-pod-label: [[node01, node02]]
