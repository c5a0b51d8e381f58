# Made by `npm run record -- quizzes affinity/taints-only`. Do not edit.

kubernetes: v1.34.3
fingerprint: bec7ac758b84ad68
samples:
  run: [node03, node03, node01, node03, node01, node03, node01, node01, node01, node01, node03, node01]
