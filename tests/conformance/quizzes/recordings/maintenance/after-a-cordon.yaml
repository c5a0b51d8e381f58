# Made by `npm run record -- quizzes maintenance/after-a-cordon`. Do not edit.

kubernetes: v1.34.3
fingerprint: 3ef88cc09d9789e6
samples:
  run: [[node01]]
