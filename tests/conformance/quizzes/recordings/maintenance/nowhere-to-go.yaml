# Made by `npm run record -- quizzes maintenance/nowhere-to-go`. Do not edit.

kubernetes: v1.34.3
fingerprint: 6d625bd889145ee3
samples:
  run: [[Pending, node01, node01]]
