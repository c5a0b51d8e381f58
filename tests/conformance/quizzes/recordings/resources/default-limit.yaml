# Made by `npm run record -- quizzes resources/default-limit`. Do not edit.

kubernetes: v1.34.3
fingerprint: bd214d00d052e687
samples:
  own-limit: [node02, node02, node02, node02, node01]
  above-the-maximum: [Gone]
  smaller-request: [Gone]
