# Made by `npm run record -- quizzes labels/comma-means-and`. Do not edit.

kubernetes: v1.34.3
fingerprint: fa1c25dc61666069
samples:
  run: [db-1]
