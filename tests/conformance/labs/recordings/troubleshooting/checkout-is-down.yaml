# Made by `npm run record -- labs troubleshooting/checkout-is-down`. Do not edit.
kubernetes: v1.34.3
fingerprint: e3a1d8360ed736d8
checks:
  sized: passes
  running: passes
  repaired: passes
  safeguards: passes
