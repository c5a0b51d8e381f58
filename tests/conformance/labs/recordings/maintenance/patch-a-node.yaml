# Made by `npm run record -- labs maintenance/patch-a-node`. Do not edit.
kubernetes: v1.34.3
fingerprint: 125381fdbc9d3ef8
checks:
  budget: passes
  emptied: passes
  back-in-service: passes
  deployments-as-they-were: passes
  no-pod-deleted: passes
