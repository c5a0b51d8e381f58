# Made by `npm run record -- quizzes node-failure/two-minutes-in`. Do not edit.

kubernetes: v1.34.3
fingerprint: dc67339408c4cd9a
samples:
  run:
    [
      Running

      Ready=False,
    ]
