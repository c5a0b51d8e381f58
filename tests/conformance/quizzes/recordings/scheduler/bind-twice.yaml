# Made by `npm run record -- quizzes scheduler/bind-twice`. Do not edit.

kubernetes: v1.34.3
fingerprint: 99d206b171264609
samples:
  run: [node01]
