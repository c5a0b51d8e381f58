# Made by `npm run record -- labs resources/budget-a-namespace`. Do not edit.
kubernetes: v1.34.3
fingerprint: 1fa022f6b58c33f5
checks:
  quota: passes
  defaults: passes
  running: passes
  template-stays: passes
