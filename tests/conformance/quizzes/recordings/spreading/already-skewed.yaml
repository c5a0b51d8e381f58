# Made by `npm run record -- quizzes spreading/already-skewed`. Do not edit.

kubernetes: v1.34.3
fingerprint: 642394cf1b19e07c
samples:
  run: [node03, node02, node02, node02, node03, node02, node02, node02, node02, node02, node03, node03]
