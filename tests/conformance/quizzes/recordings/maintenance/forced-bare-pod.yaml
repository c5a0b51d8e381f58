# Made by `npm run record -- quizzes maintenance/forced-bare-pod`. Do not edit.

kubernetes: v1.34.3
fingerprint: df9446050a34964e
samples:
  run: [Gone]
