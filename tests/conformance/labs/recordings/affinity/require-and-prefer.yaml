# Made by `npm run record -- labs affinity/require-and-prefer`. Do not edit.
kubernetes: v1.34.3
fingerprint: 4f9423b843dfe5e0
checks:
  labelled: passes
  required: passes
  preferred: passes
  nodes-open: passes
  falls-back: passes
  follows-the-label: passes
