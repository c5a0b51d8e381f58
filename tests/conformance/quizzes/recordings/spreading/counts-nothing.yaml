# Made by `npm run record -- quizzes spreading/counts-nothing`. Do not edit.

kubernetes: v1.34.3
fingerprint: 257078575b211939
samples:
  right-selector: [node02, node02, node02, node02, node02, node02, node02, node02, node02, node02, node02, node02]
  soft-rule: [node01, node01, node01, node01, node01, node01, node01, node01, node01, node01, node01, node01]
