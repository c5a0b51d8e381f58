# Made by `npm run record -- labs node-failure/fail-over-sooner`. Do not edit.
kubernetes: v1.34.3
fingerprint: 01e6e1e6a9758380
checks:
  unreachable: passes
  not-ready: passes
  healthy: passes
  replaced-in-time: passes
