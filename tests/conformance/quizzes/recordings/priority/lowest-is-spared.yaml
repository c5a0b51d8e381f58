# Made by `npm run record -- quizzes priority/lowest-is-spared`. Do not edit.

kubernetes: v1.34.3
fingerprint: be17d1402ef8cff6
samples:
  run: [checkout db thumbnails]
