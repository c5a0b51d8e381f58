# Made by `npm run record -- quizzes node-failure/time-to-eviction`. Do not edit.

kubernetes: v1.34.3
fingerprint: 8e32d94eb44723a2
samples:
  run: [345]
