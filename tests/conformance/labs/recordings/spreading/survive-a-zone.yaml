# Made by `npm run record -- labs spreading/survive-a-zone`. Do not edit.
kubernetes: v1.34.3
fingerprint: 380e8044d0c31781
checks:
  even: passes
  same-cluster: passes
  survives: passes
