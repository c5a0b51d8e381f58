# Made by `npm run record -- quizzes maintenance/budget-and-failure`. Do not edit.

kubernetes: v1.34.3
fingerprint: 1bc8dce11d2aaf1b
samples:
  run: ["0"]
