# Made by `npm run record -- quizzes multiple-schedulers/who-complains`. Do not edit.

kubernetes: v1.34.3
fingerprint: 37d28065e81c6cfe
samples:
  run: [web]
