import { describe, expect, it } from 'vitest';
import { findCondition } from '../../api/conditions.ts';
import { isActive, isReady } from '../../api/pods.ts';
import { HOUR, MINUTE, SECOND } from '../../api/time.ts';
import { REVISION_ANNOTATION } from '../../api/well-known.ts';
import { createCluster } from '../../cluster/presets.ts';
import { edit, messages, namespace, podsOf, workload } from '../common/testing.ts';
import { revisionOf } from './revisions.ts';

function start(spec) {
  const cluster = createCluster('bare');
  cluster.api.create({ kind: 'Deployment', ...workload(spec) });
  cluster.sim.advance(MINUTE);
  return cluster;
}
function change(cluster, mutate) {
  edit(cluster, 'Deployment', 'web', ({ spec }) => mutate(spec));
  cluster.sim.advance(MINUTE);
}
const setImage = (cluster, image) =>
  change(cluster, (spec) => Object.assign(spec.template.spec.containers[0], { image }));
const breakTemplate = (cluster) =>
  change(cluster, (spec) => Object.assign(spec.template.spec, { nodeSelector: { no: 'where' } }));
const setSpec = (cluster, fields) => change(cluster, (spec) => Object.assign(spec, fields));
const replicaSets = (cluster) => cluster.store.list('ReplicaSet');
const sizes = (cluster) =>
  Object.fromEntries(replicaSets(cluster).map((each) => [revisionOf(each), each.spec.replicas]));
const web = (cluster) => cluster.store.get('Deployment', 'web', namespace);
const progress = (cluster) => findCondition(web(cluster), 'Progressing').reason;

describe('a Deployment', () => {
  it('rolls three replicas one at a time', () => {
    const cluster = start({ replicas: 3 });
    setImage(cluster, 'nginx:2');
    const steps = messages(cluster, 'ScalingReplicaSet').map((text) => text.replace(/replica set web-[4-9bcdf]+ /, ''));
    expect(steps).toEqual([
      'Scaled up from 0 to 3',
      'Scaled up from 0 to 1',
      'Scaled down from 3 to 2',
      'Scaled up from 1 to 2',
      'Scaled down from 2 to 1',
      'Scaled up from 2 to 3',
      'Scaled down from 1 to 0',
    ]);
    expect(web(cluster).metadata).toMatchObject({ generation: 2, annotations: { [REVISION_ANNOTATION]: '2' } });
    expect(progress(cluster)).toBe('NewReplicaSetAvailable');
  });

  it.each([
    [10, '25%', '25%', 13, 8],
    [4, 0, 1, 4, 3],
    [4, 2, 0, 6, 4],
    [3, 0, '10%', 3, 2],
  ])('keeps %i replicas within surge %s and unavailable %s', (replicas, maxSurge, maxUnavailable, most, fewest) => {
    const cluster = start({ replicas, minReadySeconds: 3, strategy: { rollingUpdate: { maxSurge, maxUnavailable } } });
    const [active, ready] = [[], []];
    cluster.store.watch('Pod', () => {
      active.push(podsOf(cluster).filter(isActive).length);
      ready.push(podsOf(cluster).filter(isActive).filter(isReady).length);
    });
    setImage(cluster, 'nginx:2');
    expect([Math.max(...active), Math.min(...ready)]).toEqual([most, fewest]);
    expect(sizes(cluster)).toEqual({ 1: 0, 2: replicas });
  });

  it('never has two versions at once under Recreate', () => {
    const cluster = start({ replicas: 3, strategy: { type: 'Recreate' } });
    const versions = new Set();
    cluster.store.watch('Pod', () =>
      versions.add(new Set(podsOf(cluster).map(({ spec }) => spec.containers[0].image)).size),
    );
    setImage(cluster, 'nginx:2');
    expect([...versions].sort()).toEqual([0, 1]);
    expect(sizes(cluster)).toEqual({ 1: 0, 2: 3 });
  });

  it('shares a change of size among the ReplicaSets of a stalled rollout', () => {
    const cluster = start({ replicas: 10, strategy: { rollingUpdate: { maxSurge: 3, maxUnavailable: 2 } } });
    breakTemplate(cluster);
    expect(sizes(cluster)).toEqual({ 1: 8, 2: 5 });
    setSpec(cluster, { replicas: 15 });
    expect(sizes(cluster)).toEqual({ 1: 11, 2: 7 });
  });

  it('reports a stalled rollout after its deadline, and stays available', () => {
    const cluster = start({ replicas: 3 });
    breakTemplate(cluster);
    cluster.sim.advance(9 * MINUTE);
    expect(progress(cluster)).toBe('ReplicaSetUpdated');
    cluster.sim.advance(SECOND);
    expect(progress(cluster)).toBe('ProgressDeadlineExceeded');
    expect(findCondition(web(cluster), 'Available').status).toBe('True');
  });

  it('scales but does not roll while paused', () => {
    const cluster = start({ replicas: 2 });
    setSpec(cluster, { paused: true });
    setImage(cluster, 'nginx:2');
    setSpec(cluster, { replicas: 4 });
    cluster.sim.advance(HOUR);
    expect([sizes(cluster), progress(cluster)]).toEqual([{ 1: 4 }, 'DeploymentPaused']);
    setSpec(cluster, { paused: false });
    expect(sizes(cluster)).toEqual({ 1: 0, 2: 4 });
  });

  it('reuses the ReplicaSet of an earlier template under a new revision', () => {
    const cluster = start({ replicas: 1 });
    const [{ metadata }] = replicaSets(cluster);
    setImage(cluster, 'nginx:2');
    setImage(cluster, 'nginx:1');
    expect(sizes(cluster)).toEqual({ 2: 0, 3: 1 });
    const { annotations } = cluster.store.get('ReplicaSet', metadata.name, namespace).metadata;
    expect(annotations['deployment.kubernetes.io/revision-history']).toBe('1');
  });

  it('keeps only revisionHistoryLimit old ReplicaSets', () => {
    const cluster = start({ replicas: 1, revisionHistoryLimit: 1 });
    for (const image of ['nginx:2', 'nginx:3', 'nginx:4']) setImage(cluster, image);
    expect(sizes(cluster)).toEqual({ 3: 0, 4: 1 });
  });

  it('scales down on the node that has the most replicas', () => {
    const cluster = start({ replicas: 3 });
    setSpec(cluster, { replicas: 2 });
    expect(
      podsOf(cluster)
        .map(({ spec }) => spec.nodeName)
        .sort(),
    ).toEqual(['node01', 'node02']);
  });

  it('finishes a rollout in a fork exactly as in the original', () => {
    const cluster = start({ replicas: 6, minReadySeconds: 40 });
    setImage(cluster, 'nginx:2');
    const fork = cluster.fork();
    for (const each of [cluster, fork]) each.sim.advance(10 * MINUTE);
    expect(fork.snapshot()).toEqual(cluster.snapshot());
    expect(sizes(fork)).toEqual({ 1: 0, 2: 6 });
  });
});
