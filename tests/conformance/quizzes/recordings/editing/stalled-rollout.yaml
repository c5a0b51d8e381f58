# Made by `npm run record -- quizzes editing/stalled-rollout`. Do not edit.

kubernetes: v1.34.3
fingerprint: d10c719cf2ae347e
samples:
  run: ["3 running, 2 pending"]
