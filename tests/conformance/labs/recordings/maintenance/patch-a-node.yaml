# Made by `npm run record -- labs maintenance/patch-a-node`. Do not edit.
kubernetes: v1.34.3
fingerprint: 4807c5b578738cf6
checks:
  budget: passes
  emptied: passes
  back-in-service: passes
  deployments-as-they-were: passes
