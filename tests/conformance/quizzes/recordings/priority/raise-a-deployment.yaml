# Made by `npm run record -- quizzes priority/raise-a-deployment`. Do not edit.

kubernetes: v1.34.3
fingerprint: 0e0e30525bdb046e
samples:
  patch-the-pod: ["10"]
  patch-the-class: ["10"]
  patch-the-template: ["1000"]
  write-the-number: ["10"]
