import { describe, expect, it, vi } from 'vitest';
import { isActive } from '../../api/pods.ts';
import { HOUR, MINUTE, SECOND } from '../../api/time.ts';
import { ApiError } from '../../apiserver/errors.ts';
import { createCluster } from '../../cluster/presets.ts';
import { edit, messages, namespace, podDraft, podsOf, workload } from '../common/testing.ts';

function start(spec, podSpec?, cluster = createCluster('bare')) {
  cluster.api.create({ kind: 'ReplicaSet', ...workload(spec, podSpec) });
  cluster.sim.advance(2 * SECOND);
  return cluster;
}
const statusOf = (cluster) => cluster.store.get('ReplicaSet', 'web', namespace).status;
const names = (cluster) =>
  podsOf(cluster)
    .filter(isActive)
    .map((pod) => pod.metadata.name);
function scale(cluster, replicas) {
  edit(cluster, 'ReplicaSet', 'web', (replicaSet) => Object.assign(replicaSet.spec, { replicas }));
  cluster.sim.settle();
}

describe('a ReplicaSet', () => {
  it('replaces a deleted pod without waiting for it to go', () => {
    const cluster = start({ replicas: 2 });
    cluster.api.delete(podsOf(cluster)[0]);
    cluster.sim.settle();
    expect(names(cluster)).toHaveLength(2);
    expect(messages(cluster, 'SuccessfulCreate')).toHaveLength(3);
  });

  it('adopts a matching pod instead of creating one, and releases it when its label changes', () => {
    const cluster = createCluster('bare');
    cluster.api.create(podDraft('stray', { app: 'web' }));
    start({ replicas: 1 }, {}, cluster);
    expect(podsOf(cluster)).toMatchObject([{ metadata: { name: 'stray', ownerReferences: [{ name: 'web' }] } }]);
    edit(cluster, 'Pod', 'stray', (pod) => Object.assign(pod.metadata.labels, { app: 'debug' }));
    cluster.sim.settle();
    expect(podsOf(cluster).map((pod) => pod.metadata.ownerReferences?.length)).toEqual([undefined, 1]);
  });

  it('deletes a matching pod that arrives when it is already full', () => {
    const cluster = start({ replicas: 2 });
    cluster.api.create(podDraft('late', { app: 'web' }));
    cluster.sim.settle();
    expect(messages(cluster, 'SuccessfulDelete')).toEqual(['Deleted pod: late']);
  });

  it('counts a pod as available only after minReadySeconds', () => {
    const cluster = start({ replicas: 2, minReadySeconds: 10 });
    expect(statusOf(cluster)).toEqual({
      replicas: 2,
      fullyLabeledReplicas: 2,
      readyReplicas: 2,
      observedGeneration: 1,
    });
    cluster.sim.advance(10 * SECOND);
    expect(statusOf(cluster).availableReplicas).toBe(2);
  });

  it('scales down unscheduled pods first, then the cheapest, then the newest', () => {
    const cluster = createCluster('bare');
    for (const name of ['cheap', 'old', 'new']) {
      cluster.api.create(podDraft(name, { app: 'web' }));
      cluster.sim.advance(name === 'new' ? MINUTE : HOUR);
    }
    const annotations = { 'controller.kubernetes.io/pod-deletion-cost': '-5' };
    edit(cluster, 'Pod', 'cheap', (pod) => Object.assign(pod.metadata, { annotations }));
    cluster.api.create(podDraft('pending', { app: 'web' }, { nodeSelector: { no: 'where' } }));
    start({ replicas: 4 }, {}, cluster);
    for (const replicas of [3, 2, 1]) scale(cluster, replicas);
    expect(messages(cluster, 'SuccessfulDelete').join()).toBe(
      'Deleted pod: pending,Deleted pod: cheap,Deleted pod: new',
    );
  });

  it('leaves the choice among equal pods to chance', () => {
    const cluster = start({ replicas: 3 });
    const survivors = [0, 1, 2].flatMap((branch) => {
      const fork = cluster.fork();
      fork.sim.chooser = () => branch;
      scale(fork, 1);
      return names(fork);
    });
    expect(survivors).toEqual(names(cluster));
  });

  it('reports a refused pod, retries less and less often, and recovers', () => {
    const cluster = createCluster('bare');
    const create = cluster.api.create.bind(cluster.api);
    let refusals = 0;
    const spy = vi.spyOn(cluster.api, 'create').mockImplementation((draft) => {
      if (draft.kind !== 'Pod') return create(draft);
      refusals++;
      throw new ApiError('Forbidden', 'no room');
    });
    start({ replicas: 3 }, {}, cluster).sim.advance(MINUTE);
    expect(refusals).toBe(14);
    expect(statusOf(cluster).conditions).toMatchObject([
      { type: 'ReplicaFailure', reason: 'FailedCreate', message: 'no room' },
    ]);
    expect(messages(cluster, 'FailedCreate')).toEqual(['Error creating: no room']);
    spy.mockRestore();
    cluster.sim.advance(MINUTE);
    expect(statusOf(cluster)).toMatchObject({ readyReplicas: 3, conditions: undefined });
  });

  it('says that it slows down when every pod is turned away, and resumes once the node changes', () => {
    const cluster = createCluster('bare');
    const taints = [{ key: 'team', effect: 'NoExecute' }];
    edit(cluster, 'Node', 'node01', (node) => Object.assign(node.spec, { taints }));
    let created = 0;
    cluster.store.watch('Pod', ({ before }) => {
      if (!before) created++;
    });
    start({ replicas: 1 }, { nodeName: 'node01' }, cluster);
    expect(messages(cluster, 'NotSimulated')).toHaveLength(1);
    cluster.sim.advance(24 * HOUR);
    expect(created).toBeGreaterThan(20);
    expect(created).toBeLessThan(70);
    edit(cluster, 'Node', 'node01', (node) => Object.assign(node.spec, { taints: undefined }));
    cluster.sim.advance(2 * SECOND);
    expect(statusOf(cluster).readyReplicas).toBe(1);
  });
});
