# Made by `npm run record -- quizzes daemonsets/full-node`. Do not edit.

kubernetes: v1.34.3
fingerprint: c1438fa184d70189
samples:
  run: [[Pending, node02]]
