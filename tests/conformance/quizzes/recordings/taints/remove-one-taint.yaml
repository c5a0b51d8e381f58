# Made by `npm run record -- quizzes taints/remove-one-taint`. Do not edit.

kubernetes: v1.34.3
fingerprint: 053bf1fb63761fb1
samples:
  by-key: [""]
  as-a-label: [NoSchedule PreferNoSchedule]
  by-key-and-effect: [PreferNoSchedule]
  empty-value: [NoSchedule PreferNoSchedule]
