# Made by `npm run record -- labs node-failure/never-replaced`. Do not edit.
kubernetes: v1.34.3
fingerprint: 2580563cb4bc8389
checks:
  node-back: passes
  serving: passes
  may-stay: passes
  as-it-was: passes
  replaced-in-time: passes
