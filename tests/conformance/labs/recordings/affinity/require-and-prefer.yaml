# Made by `npm run record -- labs affinity/require-and-prefer`. Do not edit.
kubernetes: v1.34.3
fingerprint: 74159ee46ee37d18
checks:
  labelled: passes
  required: passes
  preferred: passes
  nodes-open: passes
  falls-back: passes
