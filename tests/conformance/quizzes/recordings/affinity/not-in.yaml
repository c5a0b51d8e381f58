# Made by `npm run record -- quizzes affinity/not-in`. Do not edit.

kubernetes: v1.34.3
fingerprint: f9cf489323491f1f
samples:
  run: [node02, node02, node02, node02, node02, node02, node02, node02, node02, node03, node03, node03]
