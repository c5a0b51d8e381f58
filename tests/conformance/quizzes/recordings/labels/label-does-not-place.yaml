# Made by `npm run record -- quizzes labels/label-does-not-place`. Do not edit.

kubernetes: v1.34.3
fingerprint: fa3d8490f1db90e6
samples:
  run: [node01, node02, node02, node01, node01, node01, node02, node01, node01, node01, node02, node02]
