import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findCondition } from '#engine/api/conditions.ts';
import { keyOf } from '#engine/api/objects.ts';
import { HOUR, parseTime, SECOND } from '#engine/api/time.ts';
import { createCluster } from '#engine/cluster/presets.ts';
import { clusterFromDump, readDump } from '#engine/import/index.ts';
import { Shell } from '#engine/shell/shell.ts';
import { dumpNames, recordingOf } from './recordings.ts';

function open(name, keep = (_object) => true, change = (_objects) => {}) {
  const whole = readDump(readFileSync(recordingOf(name)));
  const objects = whole.objects.filter(keep);
  change(objects);
  const { cluster, report } = clusterFromDump({ ...whole, objects });
  const run = async (script) => {
    let output = '';
    await new Shell({ cluster: () => cluster, files: {}, write: (text) => (output += text) }).run(script);
    return output;
  };
  const gap = (topic) => report.gaps.find((each) => each.topic === topic);
  return { cluster, report, run, gap, objects };
}

const named = (objects, name) => objects.find(({ metadata }) => metadata.name === name);
const only =
  (...kinds) =>
  ({ kind }) =>
    kinds.includes(kind);
const without =
  (...kinds) =>
  ({ kind }) =>
    !kinds.includes(kind);

const withoutNulls = (value) => JSON.parse(JSON.stringify(value, (_key, field) => field ?? undefined));

/** Where each pod is, and all that its kubelet says of it. */
function places(objects) {
  const pods = objects.filter(only('Pod'));
  const place = ({ metadata, spec, status }) => [
    metadata.uid,
    metadata.deletionTimestamp,
    spec.nodeName,
    spec.nodeName && withoutNulls(status),
  ];
  return Object.fromEntries(pods.map((pod) => [keyOf(pod), place(pod)]));
}

const CUTS = {
  whole: () => true,
  'nodes and pods': only('Node', 'Pod'),
  pods: only('Pod'),
  'no pods': without('Pod'),
  'no ReplicaSets': without('ReplicaSet'),
  'no Deployments': without('Deployment'),
  'no nodes': without('Node'),
  'no quotas, namespaces or classes': without('ResourceQuota', 'Namespace', 'PriorityClass'),
  "without one node's pods": ({ spec }) => spec?.nodeName !== 'node01',
};

describe.each(dumpNames())('%s', (name) => {
  test.each(Object.keys(CUTS))('%s: nothing moves but by a countdown', (cut) => {
    const { cluster, objects } = open(name, CUTS[cut]);
    cluster.sim.advance(name === 'outage' ? 200 * SECOND : HOUR);
    expect(places(cluster.store.list('Pod'))).toEqual(places(objects));
    const states = (nodes) => nodes.map(({ spec, status }) => [spec.taints, status.conditions]);
    expect(states(cluster.store.list('Node'))).toEqual(states(objects.filter(only('Node'))));
  });

  test('no event comes of importing, but refusals', () => {
    const { cluster } = open(name);
    cluster.sim.advance(60 * SECOND);
    const reasons = cluster.store.list('Event').map(({ reason }) => reason);
    expect(reasons.filter((reason) => !/^(FailedScheduling|FailedCreate|NotSimulated)$/.test(reason))).toEqual([]);
  });
});

test.each([
  ['shop', 'whole', 5],
  ['shop', 'nodes and pods', 5],
  ['outage', 'whole', 1],
])("%s, %s: our reasons are the real scheduler's", (name, cut, count) => {
  const { cluster, objects } = open(name, CUTS[cut]);
  const refused = objects.filter(
    (each) => each.kind === 'Pod' && findCondition(each, 'PodScheduled')?.reason === 'Unschedulable',
  );
  expect(refused).toHaveLength(count);
  for (const pod of refused) expect(cluster.decisionFor(pod).message).toBe(findCondition(pod, 'PodScheduled').message);
});

test('a pod that only a volume keeps Pending is neither placed nor preempts, and the report says so', async () => {
  const { report, gap, run } = open('beyond');
  expect(Object.fromEntries(report.pending.map(({ pod, verdict }) => [pod, verdict]))).toEqual({
    'default/claimant': 'placeable',
    'default/usurper': 'placeable',
    'default/oversized': 'differs',
    'default/foreign': 'untried',
  });
  expect(gap('volumes').pods).toEqual(['default/claimant', 'default/oversized', 'default/usurper']);
  expect(gap('missingOwners')).toMatchObject({ subjects: ['Database default/orders'], pods: ['default/operated'] });
  expect(await run('why claimant')).toContain(
    'The real scheduler said: 0/3 nodes are available: persistentvolumeclaim',
  );
  expect(JSON.parse(await run('why claimant -o json')).fixes).toEqual([]);
  expect(await run('kubectl describe pod claimant')).toContain('The real cluster had not placed this pod');
});

test("a countdown ends five minutes after the node's taint, not after the import", () => {
  const { cluster, objects, report } = open('outage');
  const tainted = parseTime(
    named(objects, 'node02').spec.taints.find(({ effect }) => effect === 'NoExecute').timeAdded,
  );
  const leaving = () => cluster.store.list('Pod').filter(({ metadata }) => metadata.deletionTimestamp);
  cluster.sim.runUntil(() => leaving().length > 1, HOUR);
  expect(report.at).toBeGreaterThan(tainted + 15 * SECOND);
  expect(cluster.sim.now).toBe(tainted + 300 * SECOND);
  expect(leaving().map(({ metadata }) => metadata.name)).not.toContain('patient');
});

test('a silent node comes back with its pods, and finishes its deletions', async () => {
  const { cluster, run } = open('outage');
  await run('ssh node02 systemctl start kubelet; sleep 600');
  expect(cluster.store.get('Pod', 'stuck', 'default')).toBeUndefined();
  expect(await run('kubectl get deploy web --no-headers')).toContain('4/4');
  expect(cluster.store.get('Pod', 'late', 'default').spec.nodeName).toBe('node02');
});

test('a node that reports NotReady does not turn Unknown', () => {
  const fail = (objects) => Object.assign(findCondition(named(objects, 'node02'), 'Ready'), { status: 'False' });
  const { cluster } = open('shop', undefined, fail);
  cluster.sim.advance(HOUR);
  expect(findCondition(cluster.store.get('Node', 'node02'), 'Ready').status).toBe('False');
});

test('a crash loop outlasts a restart of its kubelet, and the mirrors are no control plane', async () => {
  const { run } = open('beyond');
  await run('ssh node01 systemctl restart kubelet; ssh controlplane systemctl restart kubelet');
  await run('kubectl delete pod -n kube-system kube-scheduler-controlplane; kubectl run new --image=nginx; sleep 60');
  const pods = await run('kubectl get pods -A');
  expect(pods).toMatch(/crasher\S+ +0\/1 +CrashLoopBackOff +17/);
  expect(await run('kubectl logs deploy/crasher')).toContain('not simulated');
  expect(pods).toMatch(/new +1\/1 +Running/);
  expect(pods.match(/-controlplane +1\/1 +Running/g)).toHaveLength(3);
});

test.each(['whole', 'no ReplicaSets', 'no quotas, namespaces or classes'])(
  '%s: workloads go on working',
  async (cut) => {
    const { cluster, run } = open('shop', CUTS[cut]);
    const before = cluster.store.list('Pod', 'shop').map(({ metadata }) => metadata.uid);
    await run('kubectl delete pod db-0 -n shop; kubectl scale deploy web --replicas=4 -n shop');
    await run('kubectl annotate ds agent note=x -n shop; sleep 60');
    const fresh = cluster.store.list('Pod', 'shop').filter(({ metadata }) => !before.includes(metadata.uid));
    expect(fresh.map(({ metadata, spec, status }) => [metadata.labels.app, spec.priority, status.phase])).toEqual([
      ['db', 1000, 'Running'],
      ['web', 0, 'Running'],
    ]);
    // Either Pending pod would take an agent's place, and keep its successor out.
    expect(
      await run(
        'kubectl delete pod port lonely; kubectl rollout restart ds/agent -n shop; kubectl rollout status ds/agent -n shop',
      ),
    ).toContain('successfully');
  },
);

test('workloads without their pods are named', () => {
  expect(open('shop', CUTS['no pods']).gap('heldWorkloads').subjects).toEqual(
    expect.arrayContaining([
      'DaemonSet shop/agent',
      'StatefulSet shop/db',
      'Job shop/report',
      expect.stringMatching(/^ReplicaSet shop\/web-/),
    ]),
  );
});

test('a dump of a kubeadm cluster stays at rest, and gives out no uid twice', () => {
  const { store } = createCluster('kubeadm');
  const items = ['Node', 'Pod', 'Service', 'Deployment', 'ReplicaSet', 'DaemonSet'].flatMap((kind) => store.list(kind));
  const { cluster, report } = clusterFromDump(readDump(Buffer.from(JSON.stringify({ items, kind: 'List' }))));
  cluster.sim.advance(HOUR);
  expect(places(cluster.store.list('Pod'))).toEqual(places(items));
  expect(report.gaps.map(({ topic }) => topic)).toEqual(['mirrors']);
  const spec = { containers: [{ name: 'new', image: 'nginx' }] };
  const { metadata } = cluster.api.create({ kind: 'Pod', metadata: { name: 'new', namespace: 'default' }, spec });
  expect(items.map((each) => each.metadata.uid)).not.toContain(metadata.uid);
});
