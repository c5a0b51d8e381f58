# Made by `npm run record -- quizzes resources/small-m`. Do not edit.

kubernetes: v1.34.3
fingerprint: d3be2ec4673ff8cb
samples:
  run: [Running]
