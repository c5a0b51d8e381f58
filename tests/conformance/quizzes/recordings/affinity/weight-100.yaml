# Made by `npm run record -- quizzes affinity/weight-100`. Do not edit.

kubernetes: v1.34.3
fingerprint: 811cf52dd723d929
samples:
  run: [node02, node02, node02, node02, node02, node02, node02, node02, node02, node02, node02, node02]
