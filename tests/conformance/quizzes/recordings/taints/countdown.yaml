# Made by `npm run record -- quizzes taints/countdown`. Do not edit.

kubernetes: v1.34.3
fingerprint: 0713da859e1f397b
samples:
  run: [61]
