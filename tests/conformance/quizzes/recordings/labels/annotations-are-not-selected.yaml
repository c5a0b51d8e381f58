# Made by `npm run record -- quizzes labels/annotations-are-not-selected`. Do not edit.

kubernetes: v1.34.3
fingerprint: 8acfef844684df7f
samples:
  run: [cart]
