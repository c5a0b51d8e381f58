# Made by `npm run record -- quizzes troubleshooting/open-the-gate`. Do not edit.

kubernetes: v1.34.3
fingerprint: 4660d33da16dab09
samples:
  uncordon: [Pending]
  label: [Pending]
  recreate: [Pending]
  remove-the-gate: [node01]
