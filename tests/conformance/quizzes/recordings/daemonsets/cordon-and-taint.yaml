# Made by `npm run record -- quizzes daemonsets/cordon-and-taint`. Do not edit.

kubernetes: v1.34.3
fingerprint: 8291ccc119835bf6
samples:
  run: [[node01]]
