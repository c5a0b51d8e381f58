# Made by `npm run record -- labs maintenance/the-drain-that-hangs`. Do not edit.
kubernetes: v1.34.3
fingerprint: 70c729b1b7eb7648
checks:
  checkout-moved: passes
  ledger-moved: passes
  room-in-budgets: passes
  still-cordoned: passes
  as-they-were: passes
  no-pod-deleted: passes
