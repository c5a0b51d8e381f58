# Made by `npm run record -- quizzes editing/saved-copy`. Do not edit.

kubernetes: v1.34.3
fingerprint: 5c1600790f2d9ade
samples:
  run: [node01]
