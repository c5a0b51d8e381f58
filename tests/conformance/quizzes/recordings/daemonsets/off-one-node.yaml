# Made by `npm run record -- quizzes daemonsets/off-one-node`. Do not edit.

kubernetes: v1.34.3
fingerprint: 5b8d1475b1851349
samples:
  delete-it: [[node01, node02]]
  drain: [[node01, node02]]
  no-schedule: [[node01, node02]]
  no-execute: [[node02]]
