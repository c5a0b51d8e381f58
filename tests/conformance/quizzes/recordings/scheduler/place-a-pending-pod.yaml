# Made by `npm run record -- quizzes scheduler/place-a-pending-pod`. Do not edit.

kubernetes: v1.34.3
fingerprint: 0a3b6a0244a4d3c0
samples:
  apply: [Pending]
  replace-force: [node02]
  patch: [Pending]
