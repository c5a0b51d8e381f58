# Made by `npm run record -- quizzes daemonsets/reach-every-node`. Do not edit.

kubernetes: v1.34.3
fingerprint: c34b677737d25e28
samples:
  tolerate-both: [[controlplane, node01, node02]]
  tolerate-only-the-control-plane: [[controlplane, node01]]
