# Made by `npm run record -- labs taints/clear-a-node`. Do not edit.
kubernetes: v1.34.3
fingerprint: be9fee520d1a13e6
checks:
  tainted: passes
  node02-open: passes
  web-moved: passes
  monitor-stays: passes
  monitor-tolerates: passes
