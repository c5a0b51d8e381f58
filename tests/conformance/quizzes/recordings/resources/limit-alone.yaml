# Made by `npm run record -- quizzes resources/limit-alone`. Do not edit.

kubernetes: v1.34.3
fingerprint: be02dcf9d9d576ac
samples:
  run: [Pending Running Running]
