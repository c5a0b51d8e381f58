# Made by `npm run record -- labs taints/reserve-the-gpu`. Do not edit.
kubernetes: v1.34.3
fingerprint: 79eec2eb40b58781
checks:
  tainted: passes
  trainer-placed: passes
  others-as-they-were: passes
