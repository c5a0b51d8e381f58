# Made by `npm run record -- labs resources/three-on-one-node`. Do not edit.
kubernetes: v1.34.3
fingerprint: 2831fcd608810131
checks:
  running: passes
  enough: passes
  the-rest-stays: passes
