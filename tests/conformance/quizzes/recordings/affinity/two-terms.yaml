# Made by `npm run record -- quizzes affinity/two-terms`. Do not edit.

kubernetes: v1.34.3
fingerprint: d20d48a8f26b5cfd
samples:
  run: [node01, node02, node01, node02, node01, node01, node01, node02, node02, node01, node01, node02]
