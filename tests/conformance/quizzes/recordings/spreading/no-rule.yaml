# Made by `npm run record -- quizzes spreading/no-rule`. Do not edit.

kubernetes: v1.34.3
fingerprint: 34027d965519ebb1
samples:
  run: [[node01, node01]]
