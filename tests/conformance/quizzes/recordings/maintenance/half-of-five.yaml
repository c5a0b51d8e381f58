# Made by `npm run record -- quizzes maintenance/half-of-five`. Do not edit.

kubernetes: v1.34.3
fingerprint: e0315c5faf27736f
samples:
  run: ["2"]
