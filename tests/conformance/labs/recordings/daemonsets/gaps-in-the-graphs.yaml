# Made by `npm run record -- labs daemonsets/gaps-in-the-graphs`. Do not edit.
kubernetes: v1.34.3
fingerprint: 4bb11461b3e6ce90
checks:
  one-on-each: passes
  enough-cpu: passes
  as-they-were: passes
  comes-back: passes
