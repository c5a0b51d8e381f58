# Made by `npm run record -- drills`. Do not edit.
v1.scheduler.2.predict.1:
  kubernetes: v1.34.3
  fingerprint: f080d85200275d68
  seen:
    - node02
v1.labels.2.predict.1:
  kubernetes: v1.34.3
  fingerprint: 678a887dd4a27d08
  seen:
    - node01
v1.taints.2.predict.1:
  kubernetes: v1.34.3
  fingerprint: 068efe328e441089
  seen:
    - Pending
v1.affinity.2.predict.1:
  kubernetes: v1.34.3
  fingerprint: 01fd24a497479ee8
  seen:
    - Pending
v1.resources.2.predict.1:
  kubernetes: v1.34.3
  fingerprint: e3ae40e5da3d65f2
  seen:
    - node01
v1.editing.2.predict.1:
  kubernetes: v1.34.3
  fingerprint: 48cb787424fdaa54
  seen:
    - node04
