# Made by `npm run record -- labs affinity/fit-to-render`. Do not edit.
kubernetes: v1.34.3
fingerprint: c09efbf01d5d1f9b
checks:
  placed: passes
  nodes-as-they-were: passes
  new-hardware: passes
