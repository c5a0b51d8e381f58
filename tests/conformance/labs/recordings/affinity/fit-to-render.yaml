# Made by `npm run record -- labs affinity/fit-to-render`. Do not edit.
kubernetes: v1.34.3
fingerprint: 8f028a2fab170fe3
checks:
  placed: passes
  nodes-as-they-were: passes
  new-hardware: passes
  by-generation: passes
