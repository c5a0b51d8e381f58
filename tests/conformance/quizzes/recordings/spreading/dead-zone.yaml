# Made by `npm run record -- quizzes spreading/dead-zone`. Do not edit.

kubernetes: v1.34.3
fingerprint: 9e33c9dcf8688267
samples:
  run: [Pending]
