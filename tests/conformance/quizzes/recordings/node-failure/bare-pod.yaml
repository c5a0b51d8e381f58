# Made by `npm run record -- quizzes node-failure/bare-pod`. Do not edit.

kubernetes: v1.34.3
fingerprint: 20a980c7194b453a
samples:
  run: [Gone]
