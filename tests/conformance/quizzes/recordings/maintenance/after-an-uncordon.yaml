# Made by `npm run record -- quizzes maintenance/after-an-uncordon`. Do not edit.

kubernetes: v1.34.3
fingerprint: 6d9fe045f3c877f5
samples:
  run: [[node02, node02]]
