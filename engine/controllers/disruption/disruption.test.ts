import { describe, expect, it } from 'vitest';
import { findCondition } from '../../api/conditions.ts';
import { withPodCondition } from '../../api/pods.ts';
import { formatTime, MINUTE, SECOND } from '../../api/time.ts';
import { createCluster } from '../../cluster/presets.ts';
import { edit, messages, namespace, podsOf, workload } from '../common/testing.ts';

function start(bound, replicas = 4) {
  const cluster = createCluster('bare');
  const spec = { selector: { matchLabels: { app: 'web' } }, ...bound };
  cluster.api.create({ kind: 'PodDisruptionBudget', metadata: { name: 'web', namespace }, spec });
  cluster.api.create({ kind: 'Deployment', ...workload({ replicas }) });
  cluster.sim.advance(2 * SECOND);
  return cluster;
}
const budgetOf = (cluster) => cluster.store.get('PodDisruptionBudget', 'web', namespace);

describe('a disruption budget', () => {
  it("expects a Deployment's scale, however many pods its rollout has", () => {
    const cluster = start({ maxUnavailable: '25%' });
    edit(cluster, 'Deployment', 'web', ({ spec }) => Object.assign(spec.template.spec, { nodeSelector: { a: 'b' } }));
    cluster.sim.advance(2 * SECOND);
    expect(podsOf(cluster)).toHaveLength(5);
    expect(budgetOf(cluster).status).toMatchObject({ expectedPods: 4, currentHealthy: 3, disruptionsAllowed: 0 });
  });

  it('grants no more evictions than it allows, even before its controller has run', () => {
    const cluster = start({ minAvailable: 2 });
    const [a, b, c] = podsOf(cluster);
    for (const pod of [a, b]) cluster.api.evict(pod);
    expect(() => cluster.api.evict(c)).toThrow('would violate');
    cluster.sim.advance(2 * SECOND);
    expect(budgetOf(cluster).status.disruptionsAllowed).toBe(2);
    expect(budgetOf(cluster).status.disruptedPods).toBeUndefined();
  });

  it.each([
    [3, true],
    [4, false],
  ])('with minAvailable %i and one of four pods unready, lets that pod go: %s', (minAvailable, isAllowed) => {
    const cluster = start({ minAvailable });
    const pod = cluster.api.updateStatus(
      withPodCondition(podsOf(cluster)[0], { type: 'Ready', status: 'False' }, cluster.sim.now),
    );
    cluster.sim.settle();
    if (isAllowed) expect(() => cluster.api.evict(pod)).not.toThrow();
    else expect(() => cluster.api.evict(pod)).toThrow('would violate');
  });

  it('counts a pod again two minutes after an eviction that never deleted it', () => {
    const cluster = start({ minAvailable: 3 });
    const { api, sim } = cluster;
    const [budget, [pod]] = [budgetOf(cluster), podsOf(cluster)];
    const disruptedPods = { [pod.metadata.name]: formatTime(sim.now) };
    api.updateStatus({ ...budget, status: { ...budget.status, disruptedPods } });
    api.updateStatus(withPodCondition(pod, { type: 'DisruptionTarget', status: 'True' }, sim.now));
    const state = () => [
      budgetOf(cluster).status.disruptionsAllowed,
      findCondition(podsOf(cluster)[0], 'DisruptionTarget').status,
    ];
    sim.advance(2 * MINUTE - 2 * SECOND);
    expect(state()).toEqual([0, 'True']);
    sim.advance(2 * SECOND);
    expect(state()).toEqual([1, 'False']);
    expect(messages(cluster, 'NotDeleted')).toHaveLength(1);
  });
});
