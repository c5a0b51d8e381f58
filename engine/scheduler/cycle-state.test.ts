import { expect, it } from 'vitest';
import { createCluster } from '../cluster/presets.ts';

/** A pod's fate under a default scheduler that has one plugin disabled at these extension points. */
function placeWithout(name, points) {
  const cluster = createCluster('bare');
  const plugins = Object.fromEntries(points.map((point) => [point, { disabled: [{ name }] }]));
  const config = JSON.stringify({
    apiVersion: 'kubescheduler.config.k8s.io/v1',
    kind: 'KubeSchedulerConfiguration',
    profiles: [{ plugins }],
  });
  cluster.sim.processes.start('kube-scheduler', { program: 'kube-scheduler', args: [], config });
  const containers = [{ name: 'main', image: 'nginx' }];
  cluster.api.create({ kind: 'Pod', metadata: { name: 'web', namespace: 'default' }, spec: { containers } });
  cluster.sim.advance(5000);
  return { scheduler: cluster.scheduler, pod: cluster.store.get('Pod', 'web', 'default') };
}

// The real scheduler's messages, for plugins that the generated profiles do not disable one by one.
it.each([
  [
    'VolumeRestrictions',
    ['preFilter'],
    'running "VolumeRestrictions" filter plugin: cannot read "PreFilterVolumeRestrictions" from cycleState',
  ],
  ['VolumeBinding', ['preFilter'], 'running "VolumeBinding" filter plugin: not found'],
  ['DynamicResources', ['preFilter'], 'running "DynamicResources" filter plugin: not found'],
  ['DynamicResources', ['preFilter', 'filter'], 'running Reserve plugin "DynamicResources": not found'],
  ['VolumeBinding', ['preFilter', 'filter', 'reserve'], 'running PreBind plugin "VolumeBinding": not found'],
  ['DynamicResources', ['preFilter', 'filter', 'reserve'], 'running PreBind plugin "DynamicResources": not found'],
])('%s without %j fails the pod, and tries it again', (name, points, message) => {
  const { scheduler, pod } = placeWithout(name, points);
  expect(pod.status.conditions).toMatchObject([{ type: 'PodScheduled', reason: 'SchedulerError', message }]);
  expect(scheduler.decisionFor(pod).attempt).toBeGreaterThan(1);
  expect(scheduler.optionsFor(pod).best).toEqual([]);
});

it.each([
  ['VolumeZone', 'preFilter'],
  ['NodeVolumeLimits', 'preFilter'],
  ['VolumeBinding', 'preScore'],
])('%s needs no %s', (name, point) => {
  expect(placeWithout(name, [point]).pod.spec.nodeName).toBeDefined();
});
