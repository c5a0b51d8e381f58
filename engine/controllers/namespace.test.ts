import { describe, expect, it } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../api/time.ts';
import { createCluster } from '../cluster/presets.ts';
import { workload } from './common/testing.ts';

const metadata = { name: 'web', namespace: 'team' };

function start(...drafts) {
  const cluster = createCluster('bare');
  for (const draft of [{ kind: 'Namespace', metadata: { name: 'team' } }, ...drafts]) cluster.api.create(draft);
  cluster.sim.advance(MINUTE);
  return cluster;
}
const team = (cluster) => cluster.store.get('Namespace', 'team');
function secondsToDelete(cluster) {
  const began = cluster.sim.now;
  cluster.api.delete(team(cluster));
  cluster.sim.runUntil(() => !team(cluster), MINUTE);
  return (cluster.sim.now - began) / SECOND;
}

describe('a namespace', () => {
  it('gets its ServiceAccount and root CA back when they are deleted', () => {
    const { api, sim, store } = start();
    const contents = () => [...store.list('ServiceAccount', 'team'), ...store.list('ConfigMap', 'team')];
    for (const object of contents()) api.delete(object);
    sim.settle();
    expect(contents().map((object) => object.metadata.name)).toEqual(['default', 'kube-root-ca.crt']);
  });

  it('goes after five seconds, or ten if it has pods', () => {
    expect(secondsToDelete(start())).toBe(5);
    const service = { kind: 'Service', metadata, spec: { selector: { app: 'web' }, ports: [{ port: 80 }] } };
    const cluster = start({ kind: 'Deployment', ...workload({ replicas: 2 }), metadata }, service);
    expect(secondsToDelete(cluster)).toBe(10);
    cluster.sim.advance(MINUTE);
    for (const kind of ['Pod', 'ReplicaSet', 'Deployment', 'Event', 'ConfigMap', 'Endpoints', 'EndpointSlice']) {
      expect(cluster.store.list(kind, 'team')).toEqual([]);
    }
  });

  it('stays Terminating while a finalizer holds its content, and says why', () => {
    const cluster = start({ kind: 'ConfigMap', metadata: { ...metadata, finalizers: ['a.b/c'] } });
    cluster.api.delete(team(cluster));
    cluster.sim.advance(HOUR);
    expect(
      team(cluster)
        .status.conditions.filter(({ status }) => status === 'True')
        .map(({ message }) => message),
    ).toEqual([
      'Some resources are remaining: configmaps. has 1 resource instances',
      'Some content in the namespace has finalizers remaining: a.b/c in 1 resource instances',
    ]);
    const held = cluster.store.get('ConfigMap', 'web', 'team');
    cluster.api.update({ ...held, metadata: { ...held.metadata, finalizers: undefined } });
    cluster.sim.advance(5 * SECOND);
    expect(team(cluster)).toBeUndefined();
  });
});
