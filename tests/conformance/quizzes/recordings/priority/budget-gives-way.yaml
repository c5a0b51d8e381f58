# Made by `npm run record -- quizzes priority/budget-gives-way`. Do not edit.

kubernetes: v1.34.3
fingerprint: 3fec0559e284ca12
samples:
  run: [[node02]]
