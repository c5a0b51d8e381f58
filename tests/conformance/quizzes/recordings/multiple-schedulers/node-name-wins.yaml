# Made by `npm run record -- quizzes multiple-schedulers/node-name-wins`. Do not edit.

kubernetes: v1.34.3
fingerprint: 9cfc22cefe12bd01
samples:
  run: [node02]
