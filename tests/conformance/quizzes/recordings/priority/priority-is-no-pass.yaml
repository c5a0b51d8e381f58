# Made by `npm run record -- quizzes priority/priority-is-no-pass`. Do not edit.

kubernetes: v1.34.3
fingerprint: 91a1fb64102ef2bb
samples:
  run: [Pending]
