# Made by `npm run record -- quizzes node-failure/back-in-time`. Do not edit.

kubernetes: v1.34.3
fingerprint: 2b1f00dfe6537de3
samples:
  run: [[node01]]
