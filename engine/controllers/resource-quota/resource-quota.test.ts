import { describe, expect, it } from 'vitest';
import { MINUTE, SECOND } from '../../api/time.ts';
import { createCluster } from '../../cluster/presets.ts';
import { namespace, podDraft } from '../common/testing.ts';

const quota = (hard) => ({ kind: 'ResourceQuota', metadata: { name: 'budget', namespace }, spec: { hard } });
const used = (cluster) => cluster.store.get('ResourceQuota', 'budget', namespace).status.used;
const sized = (name, memory, spec = {}) =>
  podDraft(name, {}, { containers: [{ name: 'app', image: 'nginx', resources: { requests: { memory } } }], ...spec });

function start(...drafts) {
  const cluster = createCluster('bare');
  for (const draft of drafts) cluster.api.create(draft);
  cluster.sim.settle();
  return cluster;
}

describe('a quota', () => {
  it('counts the pods that came before it, and only those of its namespace', () => {
    const elsewhere = { ...sized('b', '1Gi'), metadata: { name: 'b', namespace: 'kube-public' } };
    expect(used(start(sized('a', '1Gi'), elsewhere, quota({ memory: '1Mi' })))).toEqual({ memory: '1Gi' });
  });

  it('is charged at admission, before any controller runs', () => {
    const cluster = start(quota({ pods: '1' }));
    cluster.api.create(sized('a', '1Mi'));
    expect(() => cluster.api.create(sized('b', '1Mi'))).toThrow('exceeded quota: budget, requested: pods=1');
  });

  it('keeps the charge for a name that was taken until the next recount', () => {
    const cluster = start(sized('a', '1Mi'), quota({ pods: '5' }));
    expect(() => cluster.api.create(sized('a', '1Mi'))).toThrow('already exists');
    cluster.sim.advance(SECOND);
    expect(used(cluster)).toEqual({ pods: '2' });
    cluster.sim.advance(5 * MINUTE);
    expect(used(cluster)).toEqual({ pods: '1' });
  });

  it('counts an ended pod as an object only', () => {
    const cluster = start(quota({ pods: '5', 'count/pods': '5' }));
    const pod = cluster.api.create(sized('a', '1Mi', { schedulerName: 'none' }));
    cluster.api.updateStatus({ ...pod, status: { ...pod.status, phase: 'Succeeded' } });
    cluster.sim.settle();
    expect(used(cluster)).toEqual({ pods: '0', 'count/pods': '1' });
  });

  it('stops charging for a pod that is stuck terminating, and does not release it twice', () => {
    const cluster = start(quota({ pods: '5' }));
    const pod = cluster.api.create(sized('a', '1Mi'));
    cluster.sim.settle();
    cluster.api.update({
      ...cluster.store.get('Pod', 'a', namespace),
      metadata: { name: 'a', namespace, finalizers: ['example.com/hold'] },
    });
    cluster.api.delete(pod, { gracePeriodSeconds: 0 });
    cluster.sim.advance(6 * MINUTE);
    expect(used(cluster)).toEqual({ pods: '0' });
    cluster.api.update({ ...cluster.store.get('Pod', 'a', namespace), metadata: { name: 'a', namespace } });
    cluster.sim.advance(6 * MINUTE);
    expect([cluster.store.get('Pod', 'a', namespace), used(cluster)]).toEqual([undefined, { pods: '0' }]);
  });

  it('prints the same total in a fork, whatever notations were added and taken away', () => {
    const cluster = start(sized('a', '1M'), sized('b', '1Mi'), sized('c', '1Mi'), quota({ memory: '1Gi' }));
    for (const each of [cluster.fork(), cluster]) {
      each.api.delete(each.store.get('Pod', 'a', namespace), { gracePeriodSeconds: 0 });
      each.sim.settle();
      expect(used(each)).toEqual({ memory: '2Mi' });
    }
  });
});
