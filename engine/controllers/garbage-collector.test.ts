import { describe, expect, it } from 'vitest';
import { controllerReference } from '../api/objects.ts';
import { MINUTE } from '../api/time.ts';
import { createCluster } from '../cluster/presets.ts';
import { edit, namespace, podsOf, workload } from './common/testing.ts';

function removalsAfterDeleting(propagationPolicy) {
  const original = createCluster('bare');
  const deployment = original.api.create({ kind: 'Deployment', ...workload({ replicas: 2 }) });
  original.sim.advance(MINUTE);
  const cluster = original.fork();
  const removed = [];
  cluster.store.watchAll(({ after, object }) => after || removed.push(object.kind));
  cluster.api.delete(deployment, { propagationPolicy });
  cluster.sim.advance(MINUTE);
  return { cluster, removed };
}

function configMap(cluster, name, ...ownerReferences) {
  const created = cluster.api.create({ kind: 'ConfigMap', metadata: { name, namespace, ownerReferences } });
  cluster.sim.settle();
  return created;
}
const stored = (cluster, name) => cluster.store.get('ConfigMap', name, namespace);
const plainReference = (owner) => ({ ...controllerReference(owner), controller: false });

describe('the garbage collector', () => {
  it('deletes from the top down in the background', () => {
    expect(removalsAfterDeleting('Background').removed).toEqual(['Deployment', 'ReplicaSet', 'Pod', 'Pod']);
  });

  it('deletes from the bottom up in the foreground', () => {
    expect(removalsAfterDeleting('Foreground').removed).toEqual(['Pod', 'Pod', 'ReplicaSet', 'Deployment']);
  });

  it('leaves orphans running, for a new owner to adopt', () => {
    const { cluster, removed } = removalsAfterDeleting('Orphan');
    expect(cluster.store.list('ReplicaSet')[0].metadata.ownerReferences).toBeUndefined();
    const before = podsOf(cluster);
    cluster.api.create({ kind: 'Deployment', ...workload({ replicas: 2 }) });
    cluster.sim.advance(MINUTE);
    expect([removed, podsOf(cluster)]).toEqual([['Deployment'], before]);
  });

  it('keeps an object until its last owner goes, be that a Node', () => {
    const cluster = createCluster('bare');
    const [owner, node] = [configMap(cluster, 'owner'), cluster.store.get('Node', 'node01')];
    configMap(cluster, 'shared', plainReference(owner), plainReference(node));
    cluster.api.delete(owner);
    cluster.sim.settle();
    expect(stored(cluster, 'shared').metadata.ownerReferences).toMatchObject([{ kind: 'Node' }]);
    cluster.api.delete(node);
    cluster.sim.settle();
    expect(stored(cluster, 'shared')).toBeUndefined();
  });

  it('deletes an object whose owner has another uid, but not one whose owner it cannot look up', () => {
    const cluster = createCluster('bare');
    configMap(cluster, 'stale', { ...plainReference(configMap(cluster, 'owner')), uid: 'other' });
    configMap(cluster, 'custom', { apiVersion: 'example.com/v1', kind: 'constructor', name: 'x', uid: 'x' });
    expect([stored(cluster, 'stale'), stored(cluster, 'custom').kind]).toEqual([undefined, 'ConfigMap']);
  });

  it('finishes a foreground deletion of objects that own each other', () => {
    const cluster = createCluster('bare');
    const first = configMap(cluster, 'first');
    const ownerReferences = [plainReference(configMap(cluster, 'second', plainReference(first)))];
    edit(cluster, 'ConfigMap', 'first', ({ metadata }) => Object.assign(metadata, { ownerReferences }));
    cluster.api.delete(first, { propagationPolicy: 'Foreground' });
    cluster.sim.settle();
    expect([stored(cluster, 'first'), stored(cluster, 'second')]).toEqual([undefined, undefined]);
  });
});
