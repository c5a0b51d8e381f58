# Made by `npm run record -- quizzes editing/selector-on-a-running-pod`. Do not edit.

kubernetes: v1.34.3
fingerprint: b8e8ef610bf51110
samples:
  run: [node=node01 selector=]
