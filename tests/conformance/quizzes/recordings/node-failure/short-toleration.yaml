# Made by `npm run record -- quizzes node-failure/short-toleration`. Do not edit.

kubernetes: v1.34.3
fingerprint: 9458ac88dd1bb530
samples:
  run: [90]
