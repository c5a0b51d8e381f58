import { describe, expect, it } from 'vitest';
import { readDocuments } from '../api/manifest/read.ts';
import { toYaml } from '../api/manifest/write.ts';
import { createCluster } from '../cluster/presets.ts';
import { readSchedulerConfig } from './config/index.ts';

const MOST = { name: 'NodeResourcesFit', args: { scoringStrategy: { type: 'MostAllocated' } } };

const config = (profile = {}, more = {}) =>
  toYaml({
    apiVersion: 'kubescheduler.config.k8s.io/v1',
    kind: 'KubeSchedulerConfiguration',
    leaderElection: { leaderElect: false },
    profiles: [{ schedulerName: 'second', ...profile }],
    ...more,
  });

function driver(cluster) {
  const { api, sim, store, machines } = cluster;
  const pod = (name, namespace = 'default') => store.get('Pod', name, namespace);
  const after = (result) => {
    sim.advance(5000);
    return result;
  };
  const own = () => pod('second', 'kube-system');
  const metadata = { name: 'second', namespace: 'kube-system' };
  return {
    cluster,
    pod,
    own,
    log: (of = own()) =>
      machines
        .containerLog(of, of.spec.containers[0].name, false)
        .map(({ text }) => text)
        .join('\n'),
    configure: (text) => after(api.create({ kind: 'ConfigMap', metadata, data: { 'config.yaml': text } })),
    start(path = '/etc/second/config.yaml') {
      const command = ['/usr/local/bin/kube-scheduler', `--config=${path}`];
      const containers = [
        { name: 'main', image: 'scheduler:1', command, volumeMounts: [{ name: 'config', mountPath: '/etc/second/' }] },
      ];
      after(
        api.create({
          kind: 'Pod',
          metadata,
          spec: { containers, volumes: [{ name: 'config', configMap: { name: 'second' } }] },
        }),
      );
    },
    stop: () => after(api.delete(own())),
    run(name, requests = { cpu: '500m', memory: '1Gi' }, spec = {}) {
      const containers = [{ name: 'main', image: 'nginx', resources: { requests } }];
      after(
        api.create({
          kind: 'Pod',
          metadata: { name, namespace: 'default' },
          spec: { schedulerName: 'second', containers, ...spec },
        }),
      );
      return pod(name);
    },
  };
}

function running(text, preset = 'bare') {
  const it = driver(createCluster(preset));
  it.configure(text);
  it.start();
  return it;
}

describe.each(['bare', 'kubeadm'])('a second scheduler on %s', (preset) => {
  it('places its pods only while it runs, and signs the events', () => {
    const { cluster, configure, start, stop, run, pod } = driver(createCluster(preset));
    configure(config({ pluginConfig: [MOST] }));
    expect(run('a').spec.nodeName).toBeUndefined();
    start();
    expect(run('b').spec.nodeName).toBe(pod('a').spec.nodeName);
    const placed = cluster.store.list('Event', 'default').filter(({ reason }) => reason === 'Scheduled');
    expect(placed.map(({ reportingComponent }) => reportingComponent)).toEqual(['second', 'second']);
    expect(placed[0].reportingInstance).toBe('second-second');
    expect(driver(cluster.fork()).run('c').spec.nodeName).toBe(pod('a').spec.nodeName);
    stop();
    expect(run('d').spec.nodeName).toBeUndefined();
    expect(cluster.scheduler.profileFor('second')).toBeUndefined();
    expect(run('e', {}, { schedulerName: 'default-scheduler' }).spec.nodeName).toBeDefined();
  });

  it('crashes on a bad file, and reads it again when it restarts', () => {
    const { cluster, own, log, run, pod } = running(config({ plugin: {} }), preset);
    expect(run('a').spec.nodeName).toBeUndefined();
    expect(own().status.containerStatuses[0]).toMatchObject({
      state: { waiting: { reason: 'CrashLoopBackOff' } },
      lastState: { terminated: { exitCode: 1 } },
    });
    expect(log()).toContain('unknown field \\"profiles[0].plugin\\"');
    cluster.api.update({
      ...cluster.store.get('ConfigMap', 'second', 'kube-system'),
      data: { 'config.yaml': config() },
    });
    cluster.sim.advance(60_000);
    expect(pod('a').spec.nodeName).toBeDefined();
  });

  it('waits for its ConfigMap, and then misses a file that is not in it', () => {
    const { own, log, start, configure } = driver(createCluster(preset));
    start('/etc/second/other.yaml');
    expect(own().status.containerStatuses[0].state.waiting.reason).toBe('ContainerCreating');
    configure(config());
    expect(log()).toContain('open /etc/second/other.yaml: no such file or directory');
  });

  it('stays idle while the default scheduler holds its Lease, and works with a Lease of its own', () => {
    const idle = running(config({}, { leaderElection: {} }), preset);
    expect(idle.run('a').spec.nodeName).toBeUndefined();
    expect(idle.log()).toMatch(/attempting to acquire leader lease kube-system\/kube-scheduler\.\.\.$/);
    const leader = running(config({}, { leaderElection: { resourceName: 'mine' } }), preset);
    expect(leader.run('a').spec.nodeName).toBeDefined();
    expect(leader.log()).toContain('successfully acquired lease kube-system/mine');
  });
});

it('the static pod reads a hostPath file, which must name a kubeconfig', () => {
  const { cluster, run, log, pod } = driver(createCluster('kubeadm'));
  const write = (path, text) => cluster.machines.writeFile('controlplane', path, text);
  const [manifestPath, path] = ['/etc/kubernetes/manifests/kube-scheduler.yaml', '/etc/kubernetes/profiles.yaml'];
  const [manifest] = readDocuments(cluster.machines.get('controlplane').files[manifestPath]);
  manifest.spec.containers[0].command.push(`--config=${path}`);
  manifest.spec.containers[0].volumeMounts.push({ name: 'profiles', mountPath: path });
  manifest.spec.volumes.push({ name: 'profiles', hostPath: { path } });
  write(path, config());
  write(manifestPath, toYaml(manifest));
  cluster.sim.advance(30_000);
  expect(log(pod('kube-scheduler-controlplane', 'kube-system'))).toContain('no configuration has been provided');
  write(path, config({}, { clientConnection: { kubeconfig: '/etc/kubernetes/scheduler.conf' } }));
  cluster.sim.advance(120_000);
  expect(run('a').spec.nodeName).toBeDefined();
  // The file has no profile of that name.
  expect(run('b', {}, { schedulerName: 'default-scheduler' }).spec.nodeName).toBeUndefined();
});

it('does not preempt without DefaultPreemption', () => {
  const { run } = running(config({ plugins: { postFilter: { disabled: [{ name: '*' }] } } }));
  for (const name of ['a', 'b']) run(name, { cpu: '3' });
  const { spec, status } = run('c', { cpu: '3' }, { priorityClassName: 'system-cluster-critical' });
  expect(spec.nodeName).toBeUndefined();
  expect(status.conditions[0].message).toMatch(/2 Insufficient cpu\.$/);
});

it('retries a pod when a node comes to match the added affinity', () => {
  const nodeSelectorTerms = [{ matchExpressions: [{ key: 'pool', operator: 'Exists' }] }];
  const addedAffinity = { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } };
  const { cluster, run, pod } = running(config({ pluginConfig: [{ name: 'NodeAffinity', args: { addedAffinity } }] }));
  expect(run('a').status.conditions[0].message).toContain("2 node(s) didn't match scheduler-enforced node affinity");
  const node = cluster.store.get('Node', 'node02');
  cluster.api.update({ ...node, metadata: { ...node.metadata, labels: { ...node.metadata.labels, pool: 'x' } } });
  cluster.sim.settle();
  expect(pod('a').spec.nodeName).toBe('node02');
});

it('says in its log what is not simulated', () => {
  const { log } = running(
    config(
      { plugins: { preEnqueue: { disabled: [{ name: 'SchedulingGates' }] } } },
      { extenders: [{ urlPrefix: 'x' }] },
    ),
  );
  expect(log()).toContain('extenders are not simulated');
  expect(log()).toContain('running without SchedulingGates is not simulated');
});

it("merges a point's own plugins with multiPoint", () => {
  const plugins = {
    multiPoint: {
      enabled: [{ name: 'TaintToleration' }],
      disabled: [{ name: 'NodeAffinity' }, { name: 'InterPodAffinity' }],
    },
    score: {
      enabled: [{ name: 'NodeAffinity' }, { name: 'ImageLocality', weight: 7 }],
      disabled: [{ name: 'NodeResourcesFit' }],
    },
  };
  const [{ scorers }] = readSchedulerConfig(config({ plugins })).profiles;
  expect(scorers.map(({ plugin, weight }) => `${plugin.name} ${weight}`)).toEqual([
    'ImageLocality 7',
    'TaintToleration 1',
    'PodTopologySpread 2',
    'NodeResourcesBalancedAllocation 1',
    'NodeAffinity 1',
  ]);
});

it('stops searching at percentageOfNodesToScore, where the profile wins over the file', () => {
  const { cluster, run } = running(config({ percentageOfNodesToScore: 80 }, { percentageOfNodesToScore: 10 }));
  const { status } = cluster.store.get('Node', 'node01');
  for (let i = 3; i < 200; i++) cluster.api.create({ kind: 'Node', metadata: { name: `extra-${i}` }, status });
  cluster.sim.advance(10_000);
  expect(cluster.scheduler.decisionFor(run('a')).nodes.filter((node) => 'total' in node)).toHaveLength(160);
});
