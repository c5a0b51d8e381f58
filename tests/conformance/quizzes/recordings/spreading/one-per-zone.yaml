# Made by `npm run record -- quizzes spreading/one-per-zone`. Do not edit.

kubernetes: v1.34.3
fingerprint: a34f4922dc0688ff
samples:
  run: ["2"]
