# Made by `npm run record -- quizzes editing/what-undo-restores`. Do not edit.

kubernetes: v1.34.3
fingerprint: 415bc91f153ac41a
samples:
  run: [3 nginx:1.26]
