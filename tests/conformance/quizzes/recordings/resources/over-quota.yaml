# Made by `npm run record -- quizzes resources/over-quota`. Do not edit.

kubernetes: v1.34.3
fingerprint: fb26e9463adec2bf
samples:
  run: [Running Running Running]
