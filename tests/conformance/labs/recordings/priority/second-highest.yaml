# Made by `npm run record -- labs priority/second-highest`. Do not edit.
kubernetes: v1.34.3
fingerprint: 141457d2f9358bdf
checks:
  class: passes
  running: passes
  same-size: passes
  others-as-they-were: passes
