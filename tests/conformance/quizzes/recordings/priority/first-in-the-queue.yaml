# Made by `npm run record -- quizzes priority/first-in-the-queue`. Do not edit.

kubernetes: v1.34.3
fingerprint: 82077ef2a1b01ac9
samples:
  run: [trainer]
