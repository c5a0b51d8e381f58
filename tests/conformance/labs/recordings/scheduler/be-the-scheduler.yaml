# Made by `npm run record -- labs scheduler/be-the-scheduler`. Do not edit.
kubernetes: v1.34.3
fingerprint: 8c6f0b5485895f03
checks:
  report-bound: passes
  web-moved: passes
  db-stays: passes
