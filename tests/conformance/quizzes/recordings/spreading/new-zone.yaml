# Made by `npm run record -- quizzes spreading/new-zone`. Do not edit.

kubernetes: v1.34.3
fingerprint: 73b655b94fd39455
samples:
  run: [[node01, node01, node02, node02]]
