# Made by `npm run record -- quizzes editing/rescue-a-pending-pod`. Do not edit.

kubernetes: v1.34.3
fingerprint: 44907dae52aa62e9
samples:
  node-name: [Pending]
  node-selector: [Pending]
  add-a-toleration: [node01]
  label: [Pending]
