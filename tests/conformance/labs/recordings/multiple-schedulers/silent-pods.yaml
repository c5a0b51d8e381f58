# Made by `npm run record -- labs multiple-schedulers/silent-pods`. Do not edit.
kubernetes: v1.34.3
fingerprint: bb01a7d69bf37764
checks:
  shop-runs: passes
  report-runs: passes
  web-stays: passes
