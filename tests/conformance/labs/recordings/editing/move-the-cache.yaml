# Made by `npm run record -- labs editing/move-the-cache`. Do not edit.
kubernetes: v1.34.3
fingerprint: 39adf7c89d286cb6
checks:
  moved: passes
  same-settings: passes
  nodes-as-they-were: passes
