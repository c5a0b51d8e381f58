# Made by `npm run record -- quizzes labels/one-value-or-another`. Do not edit.

kubernetes: v1.34.3
fingerprint: 4377228fcf48fcf4
samples:
  comma: [""]
  two-flags: [db-2]
  set: [db-1 db-2 web-1]
  not-dev: [db-1 db-2 tool web-1]
