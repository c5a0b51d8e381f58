# Made by `npm run record -- quizzes taints/empty-key`. Do not edit.

kubernetes: v1.34.3
fingerprint: a76cd9b35d6e81bb
samples:
  run:
    [
      node02,
      node02,
      controlplane,
      node02,
      node02,
      controlplane,
      node02,
      controlplane,
      controlplane,
      controlplane,
      controlplane,
      controlplane,
    ]
