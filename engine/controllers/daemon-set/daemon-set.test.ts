import { describe, expect, it } from 'vitest';
import { isActive, isReady } from '../../api/pods.ts';
import { MINUTE, SECOND } from '../../api/time.ts';
import { createCluster } from '../../cluster/presets.ts';
import { edit, messages, namespace, podsOf, workload } from '../common/testing.ts';
import { targetNode } from './daemon-pod.ts';

function start(spec = {}, podSpec = {}) {
  const cluster = createCluster('bare');
  cluster.api.create({ kind: 'DaemonSet', ...workload(spec, podSpec) });
  cluster.sim.advance(MINUTE);
  return cluster;
}
function setImage(cluster, image, wait = MINUTE) {
  edit(cluster, 'DaemonSet', 'web', ({ spec }) => Object.assign(spec.template.spec.containers[0], { image }));
  cluster.sim.advance(wait);
}
function setNode(cluster, name, spec) {
  edit(cluster, 'Node', name, (node) => Object.assign(node.spec, spec));
  cluster.sim.advance(MINUTE);
}
/** Causes a sync, which a change to a node alone may not. */
function touch(cluster) {
  edit(cluster, 'DaemonSet', 'web', ({ metadata }) => Object.assign(metadata, { labels: { touched: 'yes' } }));
  cluster.sim.settle();
}
const nodes = (cluster) => podsOf(cluster).map(targetNode).sort();
const images = (cluster) =>
  podsOf(cluster)
    .map(({ spec }) => spec.containers[0].image)
    .sort();
const statusOf = (cluster) => cluster.store.get('DaemonSet', 'web', namespace).status;

describe('a DaemonSet', () => {
  it('runs on the nodes that its selector and tolerations allow', () => {
    expect(nodes(start())).toEqual(['node01', 'node02']);
    expect(nodes(start({}, { tolerations: [{ operator: 'Exists' }] }))).toEqual(['controlplane', 'node01', 'node02']);
    expect(nodes(start({}, { nodeSelector: { 'topology.kubernetes.io/zone': 'b' } }))).toEqual(['node02']);
  });

  it('replaces a pod on a cordoned node', () => {
    const cluster = start();
    setNode(cluster, 'node01', { unschedulable: true });
    for (const pod of podsOf(cluster)) cluster.api.delete(pod);
    cluster.sim.advance(MINUTE);
    expect(statusOf(cluster).numberReady).toBe(2);
  });

  it('leaves a misscheduled pod under NoSchedule, and loses it under NoExecute', () => {
    const cluster = start();
    setNode(cluster, 'node01', { taints: [{ key: 'a', effect: 'NoSchedule' }] });
    expect(statusOf(cluster)).toMatchObject({ desiredNumberScheduled: 2, numberMisscheduled: 0 });
    touch(cluster);
    expect(statusOf(cluster)).toMatchObject({ desiredNumberScheduled: 1, numberReady: 1, numberMisscheduled: 1 });
    setNode(cluster, 'node01', { taints: [{ key: 'a', effect: 'NoExecute' }] });
    expect(nodes(cluster)).toEqual(['node02']);
  });

  it('creates pods that do not fit, and deletes the waiting pod of a deleted node', () => {
    const cluster = start({}, { containers: [{ name: 'app', image: 'nginx', resources: { requests: { cpu: '9' } } }] });
    expect(statusOf(cluster)).toMatchObject({ currentNumberScheduled: 2, numberReady: 0, numberUnavailable: 2 });
    cluster.api.delete(cluster.store.get('Node', 'node01'));
    touch(cluster);
    expect(nodes(cluster)).toEqual(['node02']);
  });

  it.each([
    [{ maxUnavailable: 1 }, 3, 2],
    [{ maxUnavailable: '50%' }, 3, 1],
    [{ maxSurge: 1, maxUnavailable: 0 }, 4, 3],
  ])('updates within %o', (rollingUpdate, most, fewest) => {
    const cluster = start(
      { minReadySeconds: 5, updateStrategy: { rollingUpdate } },
      { tolerations: [{ operator: 'Exists' }] },
    );
    const [active, ready] = [[], []];
    cluster.store.watch('Pod', () => {
      active.push(podsOf(cluster).filter(isActive).length);
      ready.push(podsOf(cluster).filter(isActive).filter(isReady).length);
    });
    setImage(cluster, 'nginx:2', 7 * SECOND);
    const fork = cluster.fork();
    for (const each of [cluster, fork]) each.sim.advance(MINUTE);
    expect([Math.max(...active), Math.min(...ready)]).toEqual([most, fewest]);
    expect(images(cluster)).toEqual(['nginx:2', 'nginx:2', 'nginx:2']);
    expect(fork.snapshot()).toEqual(cluster.snapshot());
  });

  it('updates only deleted pods under OnDelete', () => {
    const cluster = start({ updateStrategy: { type: 'OnDelete' } });
    setImage(cluster, 'nginx:2');
    cluster.api.delete(podsOf(cluster)[0]);
    cluster.sim.advance(MINUTE);
    expect(images(cluster)).toEqual(['nginx:1', 'nginx:2']);
    expect(statusOf(cluster).updatedNumberScheduled).toBe(1);
  });

  it('renumbers a revision that it returns to, and prunes the oldest', () => {
    const cluster = start({ revisionHistoryLimit: 1 });
    for (const image of ['nginx:2', 'nginx:3', 'nginx:2']) setImage(cluster, image);
    const history = cluster.store
      .list('ControllerRevision')
      .map(({ revision, data }) => `${revision} ${data.spec.template.spec.containers[0].image}`);
    expect(history.sort()).toEqual(['3 nginx:3', '4 nginx:2']);
  });

  it('slows down on a node that evicts its pod at once, and only there', () => {
    const cluster = start(
      {},
      { tolerations: [{ key: 'a', operator: 'Exists', effect: 'NoExecute', tolerationSeconds: 0 }] },
    );
    let created = 0;
    cluster.store.watch('Pod', ({ before }) => {
      if (!before) created++;
    });
    setNode(cluster, 'node01', { taints: [{ key: 'a', effect: 'NoExecute' }] });
    cluster.sim.advance(60 * MINUTE);
    expect(created).toBeGreaterThan(20);
    expect(created).toBeLessThan(50);
    cluster.api.delete(podsOf(cluster).find(({ spec }) => spec.nodeName === 'node02'));
    cluster.sim.advance(5 * SECOND);
    expect(podsOf(cluster).filter(isActive).map(targetNode)).toEqual(['node02']);
  });

  it('waits longer each time before it replaces a failed pod', () => {
    const cluster = start({}, { nodeSelector: { 'kubernetes.io/hostname': 'node01' } });
    const began = cluster.sim.now;
    const replacedAt = [1, 2, 3, 4].map(() => {
      const [pod] = podsOf(cluster);
      cluster.api.updateStatus({ ...pod, status: { phase: 'Failed' } });
      cluster.sim.runUntil(() => podsOf(cluster).some(isActive), MINUTE);
      return (cluster.sim.now - began) / SECOND;
    });
    expect(replacedAt).toEqual([0, 1, 3, 7]);
    expect(messages(cluster, 'FailedDaemonPod')).toHaveLength(4);
  });
});
