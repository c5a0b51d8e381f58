# Made by `npm run record -- quizzes spreading/same-zone`. Do not edit.

kubernetes: v1.34.3
fingerprint: f1c9a4de473902bc
samples:
  run: [node04, node04, node04, node04, node04, node04, node04, node04, node04, node04, node04, node04]
