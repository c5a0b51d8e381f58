# Made by `npm run record -- labs editing/stuck-release`. Do not edit.
kubernetes: v1.34.3
fingerprint: 5fad99eecee65961
checks:
  restored: passes
  kept-serving: passes
  safe-next-time: passes
