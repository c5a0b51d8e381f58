# Made by `npm run record -- quizzes resources/limit-above-the-node`. Do not edit.

kubernetes: v1.34.3
fingerprint: c28192f597fc723e
samples:
  run: [node02, node02, node01, node02, node02, node02, node01, node01, node01, node01, node02, node01]
