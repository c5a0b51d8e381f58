# Made by `npm run record -- quizzes troubleshooting/fix-what-it-says`. Do not edit.

kubernetes: v1.34.3
fingerprint: 691349172079b69d
samples:
  run: [Pending]
