# Made by `npm run record -- quizzes affinity/ssd-or-hdd`. Do not edit.

kubernetes: v1.34.3
fingerprint: c0d80911c68d110c
samples:
  one-expression: [node01, node01, node02, node01, node01, node01, node02, node01, node01, node02, node02, node01]
  drop-one-value: [node01, node01, node01, node01, node01, node01, node01, node01, node01, node01, node01, node01]
  negate: [node02, node02, node02, node02, node02, node02, node02, node02, node02, node02, node02, node02]
