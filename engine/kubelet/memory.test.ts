import { describe, expect, it } from 'vitest';
import { findCondition } from '../api/conditions.ts';
import { MINUTE, SECOND } from '../api/time.ts';
import { createCluster } from '../cluster/presets.ts';
import { testKubectl } from '../kubectl/testing.ts';
import { driver } from './testing.ts';

/** node01 has 7788Mi for these pods, and is under pressure above 7688Mi. */
function open() {
  const cluster = createCluster('kubeadm');
  const tools = driver(cluster);
  for (const [name, value] of Object.entries({ low: -10, high: 1000 })) {
    cluster.api.create({ kind: 'PriorityClass', metadata: { name }, value });
  }
  const node = () => cluster.store.get('Node', 'node01');
  return {
    ...tools,
    cluster,
    kubectl: testKubectl(cluster),
    start: (name, memory, resources = {}, spec = {}) => {
      tools.run(name, { resources }, spec);
      tools.use(name, `memory=${memory}`);
      cluster.sim.runUntil(() => tools.container(name)?.containerID !== undefined, 2 * SECOND);
    },
    until: (done) => {
      const from = cluster.sim.now;
      expect(cluster.sim.runUntil(done, 30 * MINUTE)).toBe(true);
      return (cluster.sim.now - from) / SECOND;
    },
    evicted: () =>
      cluster.store.list('Pod').flatMap((pod) => (pod.status.reason === 'Evicted' ? pod.metadata.name : [])),
    hasPressure: () => findCondition(node(), 'MemoryPressure').status === 'True',
    taints: () => node().spec.taints?.map(({ key }) => key) ?? [],
  };
}

const limit = (memory) => ({ limits: { memory } });
const request = (memory) => ({ requests: { memory } });
const OOM_KILLED = { reason: 'OOMKilled', exitCode: 137 };

describe('a memory limit', () => {
  it('kills a leak as it passes, and restarts it on the back-off', () => {
    const { start, until, container, pod } = open();
    start('leak', '100Mi+20Mi/s', limit('200Mi'));
    const waits = [1, 2, 3, 4].map((count) => {
      expect(until(() => container('leak').state.terminated)).toBeCloseTo(5, 1);
      expect(container('leak').state.terminated).toMatchObject(OOM_KILLED);
      return until(() => container('leak').restartCount === count);
    });
    expect(waits).toEqual([1, 10, 20, 40]);
    expect(container('leak').lastState.terminated).toMatchObject(OOM_KILLED);
    expect(pod('leak').status.phase).toBe('Running');
  });

  it('never lets a container be ready that asks at once for more', () => {
    const { start, sleep, cluster, container } = open();
    const readiness = new Set();
    cluster.store.watch('Pod', () => readiness.add(container('big')?.ready));
    start('big', '250Mi', limit('100Mi'));
    start('exact', '100Mi', limit('100Mi'));
    sleep(60);
    expect(readiness).not.toContain(true);
    expect(container('big').state.waiting.reason).toBe('CrashLoopBackOff');
    expect(container('exact').restartCount).toBe(0);
  });

  it('holds for a whole pod too', () => {
    const { start, until, pod, container } = open();
    start('leak', '100Mi+10Mi/s', {}, { resources: limit('200Mi'), restartPolicy: 'Never' });
    expect(until(() => pod('leak').status.phase === 'Failed')).toBeCloseTo(10, 1);
    expect(container('leak').state.terminated).toMatchObject(OOM_KILLED);
  });

  it('kills without a kubelet, which restarts nothing until it is back', () => {
    const { start, sleep, cluster } = open();
    start('leak', '100Mi+20Mi/s', limit('200Mi'));
    cluster.machines.stopKubelet('node01');
    sleep(30);
    const own = cluster.machines.containers('node01').filter(({ pod }) => pod.metadata.name === 'leak');
    expect(own.map(({ isRunning }) => isRunning)).toEqual([false]);
  });

  const resize = (memory) =>
    `patch pod web --subresource resize -p {"spec":{"containers":[{"name":"main","resources":{"limits":{"memory":"${memory}"}}}]}}`;

  it('kills later once it is raised in place', async () => {
    const { start, until, container, kubectl } = open();
    start('web', '100Mi+10Mi/s', { ...request('50Mi'), ...limit('200Mi') });
    expect((await kubectl(resize('400Mi'))).err).toBe('');
    expect(until(() => container('web').state.terminated)).toBeCloseTo(30, 0);
  });

  it('is not lowered below what is in use', async () => {
    const { start, sleep, use, pod, container, kubectl } = open();
    start('web', '150Mi', { ...request('50Mi'), ...limit('200Mi') });
    await kubectl(resize('100Mi'));
    sleep(60);
    expect(container('web')).toMatchObject({ restartCount: 0, resources: limit('200Mi') });
    expect(findCondition(pod('web'), 'PodResizeInProgress')).toMatchObject({
      reason: 'Error',
      message: expect.stringContaining('container "main" memory limit (104857600) below current usage (157286400)'),
    });
    use('web', 'memory=60Mi');
    expect(container('web')).toMatchObject({ restartCount: 0, resources: limit('100Mi') });
    expect(findCondition(pod('web'), 'PodResizeInProgress')).toBeUndefined();
  });
});

describe('memory pressure', () => {
  it('evicts, taints the node, and clears five minutes later', () => {
    const { start, sleep, until, pod, events, hasPressure, taints } = open();
    start('hog', '7700Mi', request('1Gi'));
    expect(until(hasPressure)).toBeLessThanOrEqual(10);
    expect(taints()).toEqual(['node.kubernetes.io/memory-pressure']);
    sleep(2);
    const message =
      'The node was low on resource: memory. Threshold quantity: 100Mi, available: 88Mi. Container main was using 7700Mi, request is 1Gi, has larger consumption of memory. ';
    expect(pod('hog').status).toMatchObject({ phase: 'Failed', reason: 'Evicted', message });
    expect(findCondition(pod('hog'), 'DisruptionTarget')).toMatchObject({ reason: 'TerminationByKubelet', message });
    expect(events('hog')).toContain(`Evicted: ${message}`);
    expect(until(() => !hasPressure())).toBe(299);
    expect(taints()).toEqual([]);
    expect(events('node01').map((event) => event.split(':')[0])).toEqual([
      'EvictionThresholdMet',
      'NodeHasInsufficientMemory',
      'NodeHasSufficientMemory',
    ]);
  });

  const [low, high] = [{ priorityClassName: 'low' }, { priorityClassName: 'high' }];
  it.each([
    [
      'one over its request before one of low priority',
      ['3700Mi', request('3Gi'), high],
      ['4000Mi', request('4Gi'), low],
    ],
    ['low priority before a larger excess', ['1100Mi', request('1Gi'), low], ['6600Mi', {}, {}]],
    ['the larger excess, whatever the QoS class', ['6700Mi', request('1Gi'), {}], ['1000Mi', {}, {}]],
    ['the larger excess, not the larger pod', ['2700Mi', request('1Gi'), {}], ['5000Mi', request('4Gi'), {}]],
    [
      'any pod before a critical one',
      ['200Mi', request('1Gi'), {}],
      ['7500Mi', {}, { priorityClassName: 'system-cluster-critical' }],
    ],
  ])('takes %s', (_rule, victim, spared) => {
    const { start, sleep, evicted } = open();
    start('spared', ...spared);
    start('victim', ...victim);
    sleep(60);
    expect(evicted()).toEqual(['victim']);
  });

  it('takes a pod with no sandbox first, whose container is then unknown', () => {
    const { start, run, sleep, until, evicted, container } = open();
    start('first', '30Mi', {}, low);
    start('hog', '7700Mi');
    until(() => evicted().length > 0);
    sleep(0.3);
    run('late', { resources: request('10Mi') }, high);
    sleep(0.3);
    expect(evicted()).toEqual(['first', 'late']);
    expect(container('late').state.terminated.reason).toBe('ContainerStatusUnknown');
  });

  it('goes on, one pod at a time, until there is room', () => {
    const { start, until, sleep, evicted } = open();
    start('a', '30Mi', {}, low);
    start('b', '20Mi', {}, low);
    start('hog', '7680Mi');
    until(() => evicted().length > 0);
    expect(evicted()).toEqual(['a']);
    expect(until(() => evicted().length > 1)).toBe(1);
    sleep(60);
    expect(evicted()).toEqual(['a', 'b']);
  });

  it('refuses only BestEffort pods that do not tolerate it, and keeps the scheduler away', () => {
    const { start, run, sleep, until, pod, hasPressure } = open();
    start('hog', '7700Mi');
    until(hasPressure);
    sleep(5);
    run('best-effort');
    run('tolerant', {}, { tolerations: [{ key: 'node.kubernetes.io/memory-pressure', operator: 'Exists' }] });
    run('burstable', { resources: request('10Mi') });
    run(
      'scheduled',
      { resources: request('10Mi') },
      { nodeName: '', nodeSelector: { 'kubernetes.io/hostname': 'node01' } },
    );
    sleep(5);
    expect(pod('best-effort').status).toMatchObject({
      reason: 'Evicted',
      message: 'Pod was rejected: The node had condition: [MemoryPressure]. ',
    });
    const phases = ['tolerant', 'burstable', 'scheduled'].map((name) => pod(name).status.phase);
    expect(phases).toEqual(['Running', 'Running', 'Pending']);
  });

  it('catches a slow leak, unless the annotation changes first', () => {
    const { start, sleep, use, until, evicted, container } = open();
    start('leak', '7000Mi+5Mi/s');
    sleep(100);
    use('leak', 'memory=7000Mi');
    sleep(600);
    expect(evicted()).toEqual([]);
    use('leak', 'memory=7000Mi+5Mi/s');
    expect(until(() => evicted().length > 0)).toBeGreaterThan(688 / 5);
    expect(container('leak').restartCount).toBe(0);
  });

  it('begins when pods pass what is allocatable, on a node with reservations', () => {
    const { start, sleep, evicted, cluster } = open();
    const node = cluster.store.get('Node', 'node01');
    const allocatable = { ...node.status.allocatable, memory: '4Gi' };
    cluster.api.updateStatus({ ...node, status: { ...node.status, allocatable } });
    start('hog', '4100Mi');
    sleep(15);
    expect(evicted()).toEqual(['hog']);
  });
});

describe('a node that runs out between two checks', () => {
  const guaranteed = { limits: { cpu: '1', memory: '6Gi' } };
  it.each([
    ['a BestEffort container before a larger Guaranteed one', ['2Gi', {}], ['6Gi', guaranteed]],
    [
      'the container furthest over its request, whatever its priority',
      ['3Gi', request('100Mi'), { priorityClassName: 'high' }],
      ['5Gi', request('5Gi')],
    ],
  ])('loses %s', (_rule, victim, spared) => {
    const { start, container, events, evicted, hasPressure } = open();
    start('victim', ...victim);
    start('spared', ...spared);
    expect(container('victim').state.terminated).toMatchObject(OOM_KILLED);
    expect(container('spared').state.running).toBeDefined();
    expect(events('node01')).toEqual([
      expect.stringMatching(/^SystemOOM: System OOM encountered, victim process: nginx/),
    ]);
    expect([evicted(), hasPressure()]).toEqual([[], false]);
  });
});
