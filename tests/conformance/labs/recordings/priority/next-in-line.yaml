# Made by `npm run record -- labs priority/next-in-line`. Do not edit.
kubernetes: v1.34.3
fingerprint: de7249fd27a340d9
checks:
  class: passes
  pod: passes
  nobody-evicted: passes
  goes-first: passes
