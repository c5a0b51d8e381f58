# Made by `npm run record -- quizzes scheduler/busy-or-idle`. Do not edit.

kubernetes: v1.34.3
fingerprint: 8ba63eaeaf64643b
samples:
  run: [node02, node02, node02, node02, node02, node02, node02, node02, node02, node02, node02, node02]
