# Made by `npm run record -- quizzes affinity/keep-others-out`. Do not edit.

kubernetes: v1.34.3
fingerprint: 7009c893c8c490b4
samples:
  label-the-other: [blue=node01 plain=node02, blue=node01 plain=node01]
  taint-its-node: [blue=node01 plain=node02]
  taint-the-other: [blue=node01 plain=node01]
  cordon: [blue= plain=node02]
