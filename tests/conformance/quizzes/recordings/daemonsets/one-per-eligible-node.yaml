# Made by `npm run record -- quizzes daemonsets/one-per-eligible-node`. Do not edit.

kubernetes: v1.34.3
fingerprint: eb0bce1ed03527e4
samples:
  run: [[node01, node02]]
