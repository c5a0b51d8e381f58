# Made by `npm run record -- quizzes node-failure/after-the-grace-period`. Do not edit.

kubernetes: v1.34.3
fingerprint: 4b23b5d3d1256f32
samples:
  run:
    [
      Running node02

      Terminating node01,
    ]
