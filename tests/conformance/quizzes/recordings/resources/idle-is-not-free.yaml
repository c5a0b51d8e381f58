# Made by `npm run record -- quizzes resources/idle-is-not-free`. Do not edit.

kubernetes: v1.34.3
fingerprint: 577295776f767a17
samples:
  run: [node02, node02, node02, node02, node02, node02, node02, node02, node02, node02, node02, node02]
