import { expect, it } from 'vitest';
import { createCluster } from '../cluster/presets.ts';
import { messages, workload } from './common/testing.ts';

it.each([
  [{ volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] }, 'volume plugins', 2],
  [{ resourceClaims: [{ name: 'gpu', resourceClaimName: 'gpu' }] }, 'device plugins', 2],
  [{ volumes: [{ name: 'data', emptyDir: {} }] }, '', 0],
])("tells a controller's pods of what they need and the engine lacks: %j", (spec, what, count) => {
  const cluster = createCluster('bare');
  cluster.api.create({ kind: 'Deployment', ...workload({ replicas: 2 }, spec) });
  cluster.sim.settle();
  expect(messages(cluster, 'NotSimulated')).toEqual(Array(count).fill(expect.stringContaining(what)));
});
