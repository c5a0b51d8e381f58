# Made by `npm run record -- quizzes multiple-schedulers/change-the-name`. Do not edit.

kubernetes: v1.34.3
fingerprint: bd07659b1750ae97
samples:
  patch: [packer Pending]
  apply: [packer Pending]
  real-name: [kube-scheduler Pending]
  replace: [default-scheduler Running]
