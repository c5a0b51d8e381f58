# Made by `npm run record -- labs troubleshooting/peel-the-message`. Do not edit.
kubernetes: v1.34.3
fingerprint: d3c62e02c9d7e5aa
checks:
  open: passes
  sized: passes
  running: passes
  nodes-kept: passes
