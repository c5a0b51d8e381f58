# Made by `npm run record -- quizzes taints/prefer-does-not-forbid`. Do not edit.

kubernetes: v1.34.3
fingerprint: e2efc61a4f4ec475
samples:
  run: [node01, node01, node01, node01, node01, node01, node01, node01, node01, node01, node01, node01]
