# Made by `npm run record -- quizzes node-failure/leave-sooner`. Do not edit.

kubernetes: v1.34.3
fingerprint: e9c10ae3ed166c3f
samples:
  not-ready: [Running on node01]
  unreachable: [Running on node02]
  no-seconds: [Running on node01]
  grace-period: [Running on node01]
