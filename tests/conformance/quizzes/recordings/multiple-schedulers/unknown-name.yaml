# Made by `npm run record -- quizzes multiple-schedulers/unknown-name`. Do not edit.

kubernetes: v1.34.3
fingerprint: dff4470b5ed86211
samples:
  run: [Pending]
