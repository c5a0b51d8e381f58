# Made by `npm run record -- quizzes priority/default-comes-late`. Do not edit.

kubernetes: v1.34.3
fingerprint: 251b05a7f3244521
samples:
  run: [0 500]
