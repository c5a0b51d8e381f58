# Made by `npm run record -- labs labels/tidy-the-labels`. Do not edit.
kubernetes: v1.34.3
fingerprint: 7dcd66abbb06c14b
checks:
  listed: passes
  added: passes
  changed: passes
  removed: passes
  the-rest: passes
