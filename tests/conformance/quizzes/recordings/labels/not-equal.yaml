# Made by `npm run record -- quizzes labels/not-equal`. Do not edit.

kubernetes: v1.34.3
fingerprint: fe63d60d2ab983de
samples:
  run: [db-2 tool]
