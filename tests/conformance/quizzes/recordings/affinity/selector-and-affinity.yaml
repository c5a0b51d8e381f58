# Made by `npm run record -- quizzes affinity/selector-and-affinity`. Do not edit.

kubernetes: v1.34.3
fingerprint: 0407bf420d8b5578
samples:
  run: [Pending]
