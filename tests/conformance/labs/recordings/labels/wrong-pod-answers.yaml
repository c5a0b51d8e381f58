# Made by `npm run record -- labs labels/wrong-pod-answers`. Do not edit.
kubernetes: v1.34.3
fingerprint: b44f5e8540596560
checks:
  on-the-ssd: passes
  selected: passes
  old-pod-out: passes
  as-they-were: passes
