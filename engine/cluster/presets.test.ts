import { describe, expect, it } from 'vitest';
import { isConditionTrue } from '../api/conditions.ts';
import { readDocuments } from '../api/manifest/read.ts';
import { isReady } from '../api/pods.ts';
import { HOUR, SECOND } from '../api/time.ts';
import { decode } from '../apiserver/decode.ts';
import { createCluster, PRESETS, presetFiles } from './presets.ts';

describe.each(PRESETS)('%s', (preset) => {
  it('has Ready nodes, of which only the control plane is tainted', () => {
    const nodes = createCluster(preset).store.list('Node');
    const expected = preset === 'empty' ? [] : [1, 0, 0];
    expect(nodes.filter((node) => isConditionTrue(node, 'Ready')).map(({ spec }) => spec.taints?.length ?? 0)).toEqual(
      expected,
    );
  });

  it('has nothing to do once its events have expired', () => {
    const { sim } = createCluster(preset);
    sim.advance(2 * HOUR);
    expect(sim.nextDeadline).toBeUndefined();
  });

  it('is the same for the same seed, whatever became of an earlier copy', () => {
    const first = createCluster(preset, 7);
    const saved = JSON.stringify(first.snapshot());
    first.api.create({ kind: 'Namespace', metadata: { name: 'extra' } });
    expect(JSON.stringify(createCluster(preset, 7).snapshot())).toBe(saved);
    createCluster(preset, 8);
    expect(JSON.stringify(createCluster(preset, 7).snapshot())).toBe(saved);
  });
});

it('kubeadm runs its system pods, leaves the workers equal, and has no events left', () => {
  const { store } = createCluster('kubeadm');
  const programs = (node) =>
    store
      .podsOnNode(node)
      .filter(isReady)
      .map(({ spec }) => spec.containers[0].name);
  expect(programs('controlplane')).toEqual([
    'coredns',
    'coredns',
    'etcd',
    'kube-apiserver',
    'kube-controller-manager',
    'kube-proxy',
    'kube-scheduler',
  ]);
  expect([programs('node01'), programs('node02')]).toEqual([['kube-proxy'], ['kube-proxy']]);
  expect(store.list('Event')).toEqual([]);
});

it.each([1, 2, 3, 4])('kind puts httpbin on the first worker with seed %i', (seed) => {
  const { api, store, sim } = createCluster('kind', seed);
  for (const raw of Object.values(presetFiles('kind')).flatMap(readDocuments)) {
    api.create(
      decode(raw.kind, { ...raw, metadata: { ...raw.metadata, namespace: 'default' } }, { fieldValidation: 'Strict' }),
    );
  }
  sim.advance(10 * SECOND);
  expect(
    store
      .list('Pod', 'default')
      .filter(isReady)
      .map(({ spec }) => spec.nodeName),
  ).toEqual(['node-not-ready-worker']);
});

it.each(['empty', 'kubeadm'])('a Node created on %s is Ready at once, and keeps its capacity and images', (preset) => {
  const { api, store, sim } = createCluster(preset);
  const status = { capacity: { cpu: '2', memory: '1Gi', pods: '5' }, images: [{ names: ['app:1'], sizeBytes: 5 }] };
  api.create({ kind: 'Node', metadata: { name: 'extra' }, status });
  sim.settle();
  expect(store.get('Node', 'extra').status).toMatchObject(status);
  expect(isConditionTrue(store.get('Node', 'extra'), 'Ready')).toBe(true);
});
