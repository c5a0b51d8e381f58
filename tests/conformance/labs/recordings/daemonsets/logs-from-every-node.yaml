# Made by `npm run record -- labs daemonsets/logs-from-every-node`. Do not edit.
kubernetes: v1.34.3
fingerprint: 46fe9e85cc2c95da
checks:
  created: passes
  everywhere: passes
  taints-stay: passes
  any-taint: passes
