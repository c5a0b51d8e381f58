# Made by `npm run record -- quizzes scheduler/broken-image`. Do not edit.

kubernetes: v1.34.3
fingerprint: 72b8dcff35a22b76
samples:
  run: [bound]
