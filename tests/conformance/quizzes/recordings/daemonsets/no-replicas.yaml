# Made by `npm run record -- quizzes daemonsets/no-replicas`. Do not edit.

kubernetes: v1.34.3
fingerprint: 766c2b3a56daf3d5
samples:
  run: ["0"]
