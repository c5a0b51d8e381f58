# Made by `npm run record -- quizzes scheduler/past-the-filters`. Do not edit.

kubernetes: v1.34.3
fingerprint: 63501e884a02696e
samples:
  run: [controlplane]
