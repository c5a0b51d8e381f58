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
v1.daemonsets.2.predict.1:
  kubernetes: v1.34.3
  fingerprint: c7eef641d938d620
  seen:
    - node03
    - node04
v1.maintenance.2.predict.1:
  kubernetes: v1.34.3
  fingerprint: 180d3e3ccc2eb74a
  seen:
    - node04
v1.spreading.2.predict.1:
  kubernetes: v1.34.3
  fingerprint: cdf2681ae552f056
  seen:
    - node01
v1.scheduler.2.fix.1:
  kubernetes: v1.34.3
  fingerprint: 398757d18140ad20
  seen:
    - passes
    - passes
v1.taints.2.fix.1:
  kubernetes: v1.34.3
  fingerprint: 5043fb3e33dbcd83
  seen:
    - passes
    - passes
    - passes
v1.affinity.2.fix.1:
  kubernetes: v1.34.3
  fingerprint: 5463d9ebc01491a2
  seen:
    - passes
    - passes
v1.daemonsets.2.fix.1:
  kubernetes: v1.34.3
  fingerprint: 88c7b8665b61cf17
  seen:
    - passes
    - passes
    - passes
    - passes
v1.maintenance.2.fix.1:
  kubernetes: v1.34.3
  fingerprint: f48141830e80e821
  seen:
    - passes
    - passes
v1.spreading.2.fix.1:
  kubernetes: v1.34.3
  fingerprint: 96e142ad42965c18
  seen:
    - passes
    - passes
    - passes
v1.troubleshooting.2.fix.1:
  kubernetes: v1.34.3
  fingerprint: 4099c6de8693a244
  seen:
    - passes
    - passes
    - passes
v1.scheduler.3.predict.1:
  kubernetes: v1.34.3
  fingerprint: eb041bb50209ee30
  seen:
    - node01
    - node03
v1.labels.3.predict.1:
  kubernetes: v1.34.3
  fingerprint: 33c724d7e1a6654c
  seen:
    - node03
v1.resources.3.predict.1:
  kubernetes: v1.34.3
  fingerprint: cbce95be8ddcd472
  seen:
    - node01
v1.affinity.3.predict.1:
  kubernetes: v1.34.3
  fingerprint: 818dea1271c48462
  seen:
    - node02
v1.editing.3.predict.1:
  kubernetes: v1.34.3
  fingerprint: cea1626676913085
  seen:
    - node02
v1.daemonsets.3.predict.1:
  kubernetes: v1.34.3
  fingerprint: 476b8900125b4c5c
  seen:
    - node02
    - node03
v1.maintenance.3.predict.1:
  kubernetes: v1.34.3
  fingerprint: 70b869fc866c541d
  seen:
    - node01
v1.spreading.3.predict.1:
  kubernetes: v1.34.3
  fingerprint: 6ec373e5f498f1da
  seen:
    - Pending
v1.troubleshooting.3.predict.1:
  kubernetes: v1.34.3
  fingerprint: 2862ca97402f6c39
  seen:
    - Pending
v1.scheduler.1.find.1:
  kubernetes: v1.34.3
  fingerprint: 1a2042b694f644c9
  seen:
    - passes
    - passes
v1.labels.1.find.1:
  kubernetes: v1.34.3
  fingerprint: 32f6b1fac9fd4373
  seen:
    - passes
    - passes
v1.taints.1.find.1:
  kubernetes: v1.34.3
  fingerprint: 5f65574035abebe6
  seen:
    - passes
    - passes
    - passes
v1.affinity.1.find.1:
  kubernetes: v1.34.3
  fingerprint: 68306149d7314dd6
  seen:
    - passes
    - passes
v1.daemonsets.1.find.1:
  kubernetes: v1.34.3
  fingerprint: ce324d4ebad45c88
  seen:
    - passes
    - passes
    - passes
    - passes
v1.spreading.1.find.1:
  kubernetes: v1.34.3
  fingerprint: 7d7d4d8bbd140b27
  seen:
    - passes
    - passes
    - passes
    - passes
v1.priority.1.find.1:
  kubernetes: v1.34.3
  fingerprint: 5c4e7f3f6cd952b8
  seen:
    - passes
    - passes
    - passes
    - passes
v1.multiple-schedulers.1.find.1:
  kubernetes: v1.34.3
  fingerprint: 046746dec9cb9b2f
  seen:
    - passes
    - passes
v1.troubleshooting.1.find.1:
  kubernetes: v1.34.3
  fingerprint: 4bb12ae343615299
  seen:
    - passes
    - passes
    - passes
v1.resources.2.fix.1:
  kubernetes: v1.34.3
  fingerprint: 3699bf894a75e4a2
  seen:
    - passes
    - passes
    - passes
v1.maintenance.1.find.1:
  kubernetes: v1.34.3
  fingerprint: f05d9794f3a56397
  seen:
    - passes
    - passes
    - passes
v1.editing.2.fix.1:
  kubernetes: v1.34.3
  fingerprint: ff7a62fb9428207f
  seen:
    - passes
    - passes
    - passes
v1.resources.1.find.1:
  kubernetes: v1.34.3
  fingerprint: 789009add0d68b82
  seen:
    - passes
    - passes
    - passes
v1.editing.1.find.1:
  kubernetes: v1.34.3
  fingerprint: fdb75cf24d89f640
  seen:
    - passes
    - passes
    - passes
v1.priority.2.predict.1:
  kubernetes: v1.34.3
  fingerprint: 7c2216c0f231687b
  seen:
    - node01
v1.troubleshooting.2.predict.1:
  kubernetes: v1.34.3
  fingerprint: fcf9788c319c9cdb
  seen:
    - node02
v1.priority.3.predict.1:
  kubernetes: v1.34.3
  fingerprint: 58053206c283e6d6
  seen:
    - node04
v1.taints.3.predict.1:
  kubernetes: v1.34.3
  fingerprint: 556f5d4f9f6e046c
  seen:
    - node02
    - node03
    - node04
    - node05
v1.node-failure.2.predict.1:
  kubernetes: v1.34.3
  fingerprint: aa50bda8ed638886
  seen:
    - Pending
v1.node-failure.2.fix.1:
  kubernetes: v1.34.3
  fingerprint: 3b3436d59d52d7dc
  seen:
    - passes
    - passes
    - passes
v1.node-failure.1.find.1:
  kubernetes: v1.34.3
  fingerprint: fc56cde7bf4fa575
  seen:
    - passes
    - passes
v1.node-failure.3.predict.1:
  kubernetes: v1.34.3
  fingerprint: 165e592078c20725
  seen:
    - node01
    - node04
    - node05
