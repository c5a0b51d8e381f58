# Made by `npm run record -- quizzes priority/mistyped-class`. Do not edit.

kubernetes: v1.34.3
fingerprint: 98bc94af9bec2add
samples:
  run: [Deployment]
