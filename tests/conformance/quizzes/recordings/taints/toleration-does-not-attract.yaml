# Made by `npm run record -- quizzes taints/toleration-does-not-attract`. Do not edit.

kubernetes: v1.34.3
fingerprint: 05cae9cbe57a0d29
samples:
  run: [node02, node01, node01, node02, node02, node01, node02, node02, node02, node01, node01, node02]
