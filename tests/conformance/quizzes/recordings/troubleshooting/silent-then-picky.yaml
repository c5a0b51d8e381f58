# Made by `npm run record -- quizzes troubleshooting/silent-then-picky`. Do not edit.

kubernetes: v1.34.3
fingerprint: c36ac9b9fd87f393
samples:
  both: [node02, node02, node02, node02, node02, node02, node02, node02, node02, node02, node02, node02]
  scheduler-only: [Pending]
  selector-only: [Pending]
