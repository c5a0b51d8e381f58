# Made by `npm run record -- labs daemonsets/gaps-in-the-graphs`. Do not edit.
kubernetes: v1.34.3
fingerprint: 31c69281e90cf1f5
checks:
  one-on-each: passes
  enough-cpu: passes
  as-they-were: passes
  comes-back: passes
