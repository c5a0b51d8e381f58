# Made by `npm run record -- quizzes resources/make-it-guaranteed`. Do not edit.

kubernetes: v1.34.3
fingerprint: ad63615d2284e1ef
samples:
  requests-alone: [Burstable]
  memory-alone: [Burstable]
  limits-alone: [Guaranteed]
  all-four: [Burstable]
