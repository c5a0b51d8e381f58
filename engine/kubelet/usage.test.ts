import { describe, expect, it } from 'vitest';
import { HOUR, SECOND } from '../api/time.ts';
import { createCluster } from '../cluster/presets.ts';
import { MEBIBYTE } from './load.ts';
import { driver, shell } from './testing.ts';

function open(preset = 'kubeadm') {
  const cluster = createCluster(preset);
  const tools = driver(cluster);
  const usage = (name) => cluster.machines.meter.measure('node01').pods.get(`default/${name}`);
  const start = (name, text, container = {}, spec = {}) => {
    tools.run(name, container, spec);
    if (text) tools.use(name, text);
    cluster.sim.runUntil(() => usage(name) !== undefined, 10 * SECOND);
  };
  return { ...tools, cluster, usage, start };
}

describe.each(['kubeadm', 'bare'])('the annotation on %s', (preset) => {
  it('spikes for the last quarter of each period', () => {
    const { start, usage, sleep } = open(preset);
    start('web', 'cpu=100m~900m/60s');
    const seen = [43, 3, 12, 3, 46].map((seconds) => {
      sleep(seconds);
      return usage('web').cpu;
    });
    expect(seen).toEqual([100, 900, 900, 100, 900]);
  });

  it('adds up to the node, and is throttled at a limit', () => {
    const { start, usage, cluster } = open(preset);
    const before = cluster.machines.usageOf('node01');
    start('hot', 'cpu=2,memory=300Mi', { resources: { limits: { cpu: '500m' } } });
    expect(usage('hot')).toEqual({ cpu: 500, memory: 300 * MEBIBYTE, isThrottled: true });
    expect(cluster.machines.usageOf('node01')).toEqual({
      cpu: before.cpu + 500,
      memory: before.memory + 300 * MEBIBYTE,
    });
  });
});

it('times a leak from the change that starts it, and keeps it through a change of CPU', () => {
  const { start, usage, sleep, use } = open();
  start('web');
  sleep(3600);
  use('web', 'memory=100Mi+60Mi/m');
  sleep(10);
  use('web', 'cpu=1,memory=100Mi+60Mi/m');
  sleep(10);
  expect(usage('web')).toMatchObject({ cpu: 1000, memory: 120 * MEBIBYTE });
});

it.each([
  [{ command: ['stress'], args: ['--vm', '1', '--vm-bytes', '150M', '--vm-hang', '1'] }, 1, 150],
  [{ command: ['stress', '-m', '2'] }, 2000, 512],
  [shell('stress --cpu=3'), 3000, 4],
  [{ image: 'vish/stress', args: ['-cpus', '2'] }, 2000, 4],
  [
    { image: 'vish/stress', args: ['-mem-total', '150Mi', '-mem-alloc-size', '10Mi', '-mem-alloc-sleep', '1s'] },
    1,
    150,
  ],
  [{ command: ['stress', '--cpu', 'many', '--vm', '-1'] }, 1, 4],
  [{ args: ['--cpu', '2'] }, 1, 4],
])('reads the load of %j', (container, cpu, mebibytes) => {
  const { start, usage, sleep } = open();
  start('web', '', container);
  sleep(60);
  expect(usage('web')).toMatchObject({ cpu, memory: mebibytes * MEBIBYTE });
});

it('lets the annotation win over stress, which ends at its timeout', () => {
  const { start, usage, sleep, pod } = open();
  start('web', 'cpu=10m', { command: ['stress', '--vm', '1', '--timeout', '30s'] }, { restartPolicy: 'Never' });
  expect(usage('web')).toMatchObject({ cpu: 10, memory: 256 * MEBIBYTE });
  sleep(30);
  expect(pod('web').status.phase).toBe('Succeeded');
});

it('shares a full node by request, after serving those that want little', () => {
  const { start, usage, cluster, container } = open();
  start('big', 'cpu=8', { resources: { requests: { cpu: '1500m' } } });
  start('small', 'cpu=8', { resources: { requests: { cpu: '500m' } } });
  start('modest', 'cpu=200m', { resources: { requests: { cpu: '1' } } });
  start('none', 'cpu=8');
  expect(cluster.machines.usageOf('node01').cpu).toBe(4000);
  expect(usage('big').cpu / usage('small').cpu).toBeCloseTo(3, 0);
  expect(usage('modest').cpu).toBe(200);
  expect(usage('none').cpu).toBeLessThan(50);
  expect(usage('big').isThrottled).toBe(false);
  cluster.sim.advance(HOUR);
  expect(container('big').restartCount).toBe(0);
});

it('plans no work for steady or spiking pods', () => {
  const { start, cluster, sleep } = open();
  start('web', 'cpu=100m~900m/10s,memory=1Gi', { resources: { limits: { memory: '2Gi' } } });
  sleep(2 * 3600);
  expect(cluster.snapshot().agenda).toEqual([]);
});

describe('a node with a report interval', () => {
  function reporting(interval) {
    const tools = open();
    const node = (name = 'node01') => tools.cluster.store.get('Node', name);
    tools.annotate(node(), 'schedlab.dev/report-interval', interval);
    return { ...tools, report: (name, of) => node(of).metadata.annotations[`schedlab.dev/${name}`] };
  }

  it('reports at that interval, while its kubelet is online', () => {
    const { report, start, sleep, cluster } = reporting('30s');
    start('web', 'cpu=1959m,memory=3692Mi');
    expect([report('cpu-percent'), report('memory-percent')]).toEqual(['1.0', '4.9']);
    sleep(30);
    expect([report('cpu-percent'), report('memory-percent')]).toEqual(['50.0', '50.0']);
    expect(report('cpu-percent', 'node02')).toBeUndefined();
    const latest = report('reported-at');
    cluster.machines.setConnected('node01', false);
    sleep(100);
    expect(report('reported-at')).toBe(latest);
    cluster.machines.setConnected('node01', true);
    sleep(0);
    expect(cluster.sim.now - Date.parse(report('reported-at'))).toBeLessThan(SECOND);
  });

  it.each(['soon', '0s', '30'])('warns of the interval %s', (interval) => {
    const { report, cluster } = reporting(interval);
    expect(report('cpu-percent')).toBeUndefined();
    expect(cluster.store.list('Event').map(({ reason }) => reason)).toContain('InvalidReportInterval');
  });
});
