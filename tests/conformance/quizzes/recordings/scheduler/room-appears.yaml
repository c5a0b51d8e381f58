# Made by `npm run record -- quizzes scheduler/room-appears`. Do not edit.

kubernetes: v1.34.3
fingerprint: 00646141fbc02e2f
samples:
  run: [node01]
