# Made by `npm run record -- quizzes troubleshooting/first-filter-only`. Do not edit.

kubernetes: v1.34.3
fingerprint: 13d9eb7da8fa49f9
samples:
  run: ["0/3 nodes are available: 3 node(s) had untolerated taint(s)"]
