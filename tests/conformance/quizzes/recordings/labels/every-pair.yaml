# Made by `npm run record -- quizzes labels/every-pair`. Do not edit.

kubernetes: v1.34.3
fingerprint: 9c4b1e01c6c91df2
samples:
  run: [Pending]
