# Made by `npm run record -- quizzes labels/fix-the-right-field`. Do not edit.

kubernetes: v1.34.3
fingerprint: b670bd426517bd3b
samples:
  node-label: [[node02, node02]]
  both-labels: [[Pending, Pending]]
  pod-label: [[node01, node02]]
