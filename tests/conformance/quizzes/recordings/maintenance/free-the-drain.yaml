# Made by `npm run record -- quizzes maintenance/free-the-drain`. Do not edit.

kubernetes: v1.34.3
fingerprint: 09a80473eb0d27ac
samples:
  force: ["1"]
  no-grace: ["1"]
  second-replica: ["0"]
