# Made by `npm run record -- quizzes editing/what-starts-a-rollout`. Do not edit.

kubernetes: v1.34.3
fingerprint: 08a7c09762b931a4
samples:
  scale: ["1"]
  label: ["1"]
  env: ["2"]
  delete-pods: ["1"]
