# Made by `npm run record -- quizzes troubleshooting/counted-twice`. Do not edit.

kubernetes: v1.34.3
fingerprint: 9d9473ec88334974
samples:
  run: [2 Insufficient cpu 2 Insufficient memory]
