import { describe, expect, test } from 'vitest';
import { Cluster } from '../cluster/cluster.ts';
import { createCluster } from '../cluster/presets.ts';
import { testKubectl } from '../kubectl/testing.ts';

const ZONE = 'topology.kubernetes.io/zone';

function lab(cluster = createCluster('bare')) {
  const get = (name) => cluster.store.get('Pod', name, 'default');
  return {
    cluster,
    get,
    kubectl: testKubectl(cluster),
    decision: (name) => cluster.scheduler.decisionFor(get(name)),
    pod(name, { cpu, labels, ports, ...spec } = {}) {
      const containers = [{ name: 'app', image: 'nginx', ports, resources: cpu ? { requests: { cpu } } : {} }];
      cluster.api.create({
        kind: 'Pod',
        metadata: { name, namespace: 'default', labels },
        spec: { containers, ...spec },
      });
      cluster.sim.advance(2000);
    },
  };
}

describe('a decision', () => {
  test('has each rejection, and each weighted score', () => {
    const { pod, decision } = lab();
    pod('old', { nodeName: 'node01', cpu: '2' });
    pod('new', { cpu: '1' });
    const common = { TaintToleration: 300, ImageLocality: 0 };
    expect(decision('new')).toMatchObject({
      selected: 'node02',
      best: ['node02'],
      nodes: [
        { name: 'controlplane', rejectedBy: 'TaintToleration', reasons: ['node(s) had untolerated taint(s)'] },
        {
          name: 'node01',
          scores: { ...common, NodeResourcesFit: 60, NodeResourcesBalancedAllocation: 62 },
          total: 422,
        },
        {
          name: 'node02',
          scores: { ...common, NodeResourcesFit: 86, NodeResourcesBalancedAllocation: 87 },
          total: 473,
        },
      ],
    });
  });

  test('stays as it happened when the cluster changes, and through a saved snapshot', async () => {
    const { cluster, pod, decision, kubectl } = lab();
    pod('web');
    const before = decision('web');
    await kubectl('delete node controlplane');
    expect(lab(new Cluster(JSON.parse(JSON.stringify(cluster.snapshot())))).decision('web')).toEqual(before);
  });

  test('in a large cluster stops at enough feasible nodes, and the next one starts there', () => {
    const { cluster, pod, decision } = lab(createCluster('empty'));
    const capacity = { cpu: '4', memory: '8Gi', pods: '110' };
    for (let i = 0; i < 250; i++)
      cluster.api.create({ kind: 'Node', metadata: { name: `n${1000 + i}` }, status: { capacity } });
    cluster.sim.settle();
    pod('a');
    pod('b');
    expect([decision('a').nodes.length, decision('a').skippedNodes]).toEqual([120, 130]);
    expect(decision('b').nodes[0].name).toBe('n1120');
  });
});

test('the replicas of a Deployment spread with no rule of their own', async () => {
  const { cluster, kubectl } = lab();
  await kubectl('create deployment web --image=nginx --replicas=6');
  expect(cluster.store.podsOnNode('node01')).toHaveLength(3);
  expect(cluster.scheduler.decisionFor(cluster.store.podsOnNode('node01')[0]).nodes[1].scores).toHaveProperty(
    'PodTopologySpread',
  );
});

describe('a Pending pod', () => {
  const antiAffinity = {
    podAntiAffinity: {
      requiredDuringSchedulingIgnoredDuringExecution: [
        { topologyKey: ZONE, labelSelector: { matchLabels: { app: 'db' } } },
      ],
    },
  };
  const ports = [{ containerPort: 80, hostPort: 80 }];

  test.each([
    ['a label', {}, { nodeSelector: { disk: 'ssd' } }, 'label node node01 disk=ssd'],
    ['room', { cpu: '3' }, { cpu: '3' }, 'delete pod other'],
    ['a port', { ports }, { ports }, 'delete pod other'],
    ['a rival to change its labels', { labels: { app: 'db' } }, { affinity: antiAffinity }, 'label pod other app-'],
    ['an uncordon', { cpu: '3' }, { cpu: '3' }, 'uncordon node02'],
  ])('that waits for %s is retried on that, and not on other changes', async (_, other, spec, cure) => {
    const { pod, decision, kubectl } = lab();
    await kubectl('cordon node02');
    pod('other', other);
    pod('web', spec);
    await kubectl('label node node01 unrelated=yes');
    pod('bystander');
    expect(decision('web')).toMatchObject({ attempt: 1, selected: undefined });
    await kubectl(cure);
    expect(decision('web').selected).toBeDefined();
  });

  test('is retried after five minutes all the same', () => {
    const { cluster, pod, decision } = lab();
    pod('web', { cpu: '64' });
    cluster.sim.advance(295_000);
    expect(decision('web').attempt).toBe(1);
    cluster.sim.advance(35_000);
    expect(decision('web').attempt).toBe(2);
  });

  test('waits while the scheduler is down, and then the highest priority goes first', async () => {
    const { cluster, pod, get, kubectl } = lab();
    await kubectl('cordon node02');
    await kubectl('create priorityclass high --value=10 --preemption-policy=Never');
    cluster.sim.processes.stop('kube-scheduler');
    pod('early', { cpu: '3' });
    pod('urgent', { cpu: '3', priorityClassName: 'high' });
    expect(get('early').status.conditions).toBeUndefined();
    cluster.sim.processes.start('kube-scheduler', { program: 'kube-scheduler', args: [] });
    cluster.sim.settle();
    expect([get('early').spec.nodeName, get('urgent').spec.nodeName]).toEqual([undefined, 'node01']);
  });
});

test('room made by preemption is held for the preemptor while its victim terminates', async () => {
  const { cluster, pod, get, decision, kubectl } = lab();
  await kubectl('cordon node02');
  await kubectl('create priorityclass high --value=10');
  pod('victim', { cpu: '3' });
  cluster.machines.stopKubelet('node01');
  pod('urgent', { cpu: '4', priorityClassName: 'high' });
  pod('small', { cpu: '1' });
  expect(get('urgent').status.nominatedNodeName).toBe('node01');
  expect(get('small').spec.nodeName).toBeUndefined();
  cluster.machines.startKubelet('node01');
  cluster.sim.advance(5000);
  expect(decision('urgent')).toMatchObject({ selected: 'node01', preemption: { victims: ['default/victim'] } });
});

describe('a preemption says what the other node lost on', () => {
  const cases = {
    violations: { node01: [10], node02: [100], guarded: 'node01', chosen: 'node02' },
    highestPriority: { node01: [100], node02: [10, 10], chosen: 'node02' },
    prioritySum: { node01: [100, 10], node02: [100, 100], chosen: 'node01' },
    startTime: { node01: [10], node02: [10], chosen: 'node02' },
  };
  test.each(Object.entries(cases))('%s', async (lostOn, { guarded, chosen, ...nodes }) => {
    const { pod, decision, kubectl } = lab();
    for (const value of [10, 100, 1000]) await kubectl(`create priorityclass p${value} --value=${value}`);
    if (guarded) await kubectl(`create pdb guard --selector=on=${guarded} --min-available=1`);
    for (const [nodeName, priorities] of Object.entries(nodes)) {
      for (const [index, value] of priorities.entries()) {
        const cpu = String(4 / priorities.length);
        pod(`${nodeName}-${index}`, { nodeName, cpu, priorityClassName: `p${value}`, labels: { on: nodeName } });
      }
    }
    pod('urgent', { cpu: '4', priorityClassName: 'p1000' });
    const other = chosen === 'node01' ? 'node02' : 'node01';
    expect(decision('urgent').preemption).toMatchObject({
      node: chosen,
      violations: 0,
      highestPriority: nodes[chosen][0],
      rivals: [{ node: other, lostOn, violations: guarded ? 1 : 0, highestPriority: nodes[other][0] }],
    });
  });
});
