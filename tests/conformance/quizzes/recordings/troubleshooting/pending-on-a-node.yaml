# Made by `npm run record -- quizzes troubleshooting/pending-on-a-node`. Do not edit.

kubernetes: v1.34.3
fingerprint: 6866be65b893fedd
samples:
  run: [Pending node01]
