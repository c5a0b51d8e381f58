# Made by `npm run record -- quizzes taints/tolerate-every-taint`. Do not edit.

kubernetes: v1.34.3
fingerprint: 9937ef12964bef42
samples:
  second-toleration: [node01, node01, node01, node01, node01, node01, node01, node01, node01, node01, node01, node01]
  wrong-effect: [Pending]
  any-team: [node01, node02, node02, node02, node01, node01, node02, node02, node01, node01, node01, node02]
