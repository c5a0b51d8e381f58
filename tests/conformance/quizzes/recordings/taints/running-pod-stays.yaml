# Made by `npm run record -- quizzes taints/running-pod-stays`. Do not edit.

kubernetes: v1.34.3
fingerprint: 53587ac7482374bf
samples:
  run: [node01]
