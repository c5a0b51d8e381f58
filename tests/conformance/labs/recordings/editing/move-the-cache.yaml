# Made by `npm run record -- labs editing/move-the-cache`. Do not edit.
kubernetes: v1.34.3
fingerprint: 0030d5d7d380c449
checks:
  moved: passes
  same-settings: passes
  nodes-as-they-were: passes
