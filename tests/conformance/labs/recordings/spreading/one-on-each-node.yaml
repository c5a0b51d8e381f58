# Made by `npm run record -- labs spreading/one-on-each-node`. Do not edit.
kubernetes: v1.34.3
fingerprint: e7ceeadd1c203c4b
checks:
  apart: passes
  nodes-alone: passes
  never-shared: passes
  updates: passes
