# Made by `npm run record -- labs maintenance/patch-a-node`. Do not edit.
kubernetes: v1.34.3
fingerprint: 43e44fbcab8fa7c3
checks:
  budget: passes
  emptied: passes
  back-in-service: passes
  deployments-as-they-were: passes
