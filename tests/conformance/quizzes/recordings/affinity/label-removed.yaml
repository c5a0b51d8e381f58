# Made by `npm run record -- quizzes affinity/label-removed`. Do not edit.

kubernetes: v1.34.3
fingerprint: e10581078b2f7fc4
samples:
  run: [node01]
