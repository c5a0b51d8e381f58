import { describe, expect, it } from 'vitest';
import { findCondition } from '../api/conditions.ts';
import { isReady } from '../api/pods.ts';
import { Cluster } from '../cluster/cluster.ts';
import { createCluster } from '../cluster/presets.ts';
import { driver, shell } from './testing.ts';

function setUp(preset = 'kubeadm') {
  const cluster = createCluster(preset);
  return { cluster, ...cluster, ...driver(cluster) };
}

const requests = (cpu) => ({ resources: { requests: { cpu } } });
const withImage = (pod, image) => ({
  ...pod,
  spec: { ...pod.spec, containers: [{ ...pod.spec.containers[0], image }] },
});

describe('starting a pod', () => {
  it('goes through ContainerCreating to Running, with an address and events', () => {
    const { run, sleep, pod, container, events } = setUp();
    run('web');
    sleep(0);
    expect(container('web').state).toEqual({ waiting: { reason: 'ContainerCreating' } });
    sleep(2);
    expect(pod('web').status).toMatchObject({ phase: 'Running', podIP: '10.244.1.2', hostIP: '172.18.0.3' });
    expect(isReady(pod('web'))).toBe(true);
    expect(events('web').map((event) => event.split(':')[0])).toEqual(['Pulling', 'Pulled', 'Created', 'Started']);

    run('second');
    sleep(1);
    expect(events('second')[0]).toBe('Pulled: Container image "nginx:1.27" already present on machine');
    expect(pod('second').status.podIP).toBe('10.244.1.3');
  });

  it('waits for the readiness probe, for ever if it fails', () => {
    const { run, sleep, pod } = setUp();
    run('slow', { readinessProbe: { tcpSocket: { port: 80 }, initialDelaySeconds: 20 } });
    run('never', { readinessProbe: { exec: { command: ['false'] } } });
    sleep(21);
    expect(findCondition(pod('slow'), 'Ready').message).toBe('containers with unready status: [main]');
    sleep(1);
    expect([isReady(pod('slow')), isReady(pod('never'))]).toEqual([true, false]);
  });

  it('backs off from a missing image, and recovers when the image is corrected', () => {
    const { run, sleep, pod, container, api, machines } = setUp();
    run('web', { image: 'nginx:missing' });
    sleep(2);
    expect(container('web').state.waiting.reason).toBe('ErrImagePull');
    sleep(5);
    expect(container('web').state.waiting.reason).toBe('ImagePullBackOff');
    expect(pod('web').status.phase).toBe('Pending');
    expect(() => machines.containerLog(pod('web'), 'main')).toThrow(
      'waiting to start: trying and failing to pull image',
    );
    api.update(withImage(pod('web'), 'nginx'));
    sleep(2);
    expect(container('web')).toMatchObject({ ready: true, restartCount: 0 });
  });

  it('restarts a container whose image changes, whatever the restart policy', () => {
    const { run, sleep, pod, container, api } = setUp();
    run('web', {}, { restartPolicy: 'Never' });
    sleep(5);
    api.update(withImage(pod('web'), 'redis'));
    sleep(5);
    expect(container('web')).toMatchObject({ ready: true, restartCount: 1, image: 'docker.io/library/redis:latest' });
  });

  it('runs init containers in turn, and keeps a sidecar until the app ends', () => {
    const { run, sleep, pod, container } = setUp();
    const initContainers = [
      { name: 'proxy', image: 'envoy:1', restartPolicy: 'Always' },
      { name: 'setup', ...shell('sleep 10') },
    ];
    run('job', shell('sleep 10'), { initContainers, restartPolicy: 'Never' });
    sleep(10);
    expect(container('job').state.waiting.reason).toBe('PodInitializing');
    expect(findCondition(pod('job'), 'Initialized').message).toBe('containers with incomplete status: [setup]');
    sleep(5);
    expect(isReady(pod('job'))).toBe(true);
    sleep(10);
    expect(pod('job').status.phase).toBe('Succeeded');
    expect(pod('job').status.initContainerStatuses[0].state.terminated.exitCode).toBe(0);
  });

  it('fails with an init container that may not restart', () => {
    const { run, sleep, pod } = setUp();
    run('job', {}, { initContainers: [{ name: 'setup', ...shell('exit 1') }], restartPolicy: 'Never' });
    sleep(5);
    expect(pod('job').status.phase).toBe('Failed');
  });
});

describe('a container that exits', () => {
  it.each([
    ['Never', 0, 'Succeeded', false],
    ['Never', 1, 'Failed', false],
    ['OnFailure', 0, 'Succeeded', false],
    ['OnFailure', 1, 'Running', true],
    ['Always', 0, 'Running', true],
  ])('under %s with code %i leaves the pod %s', (restartPolicy, code, phase, restarts) => {
    const { run, sleep, pod, container } = setUp();
    run('app', shell(`exit ${code}`), { restartPolicy });
    sleep(30);
    expect([pod('app').status.phase, container('app').restartCount > 0]).toEqual([phase, restarts]);
  });

  it('restarts at once, then after 10 s, doubling to 5 minutes', () => {
    const { run, sim, pod, container, machines } = setUp();
    run('app', shell('echo oops; exit 1'));
    const starts = [1, 2, 3, 4, 5, 6, 7, 8].map((count) => {
      sim.runUntil(() => container('app')?.restartCount === count, 1e6);
      return sim.now / 1000;
    });
    expect(starts.slice(1).map((at, index) => at - starts[index])).toEqual([10, 20, 40, 80, 160, 300, 300]);
    sim.advance(5000);
    expect(container('app').state.waiting.message).toMatch(
      /^back-off 5m0s restarting failed container=main pod=app_default\(/,
    );
    expect(container('app').lastState.terminated).toMatchObject({ exitCode: 1, reason: 'Error' });
    expect(machines.containerLog(pod('app'), 'main', true).map(({ text }) => text)).toEqual(['oops']);
  });

  it('does not back off after ten minutes of running', () => {
    const { run, sleep, container } = setUp();
    run('app', shell('sleep 700'));
    sleep(4 * 701 + 3);
    expect(container('app')).toMatchObject({ restartCount: 4, ready: true });
  });

  it('is not restarted while the kubelet is stopped', () => {
    const { run, sleep, machines } = setUp();
    run('app', shell('sleep 10'));
    sleep(5);
    machines.stopKubelet('node01');
    sleep(20);
    const isUp = () => machines.containers('node01').some(({ name, isRunning }) => name === 'main' && isRunning);
    expect(isUp()).toBe(false);
    machines.startKubelet('node01');
    sleep(1);
    expect(isUp()).toBe(true);
  });
});

describe('stopping a pod', () => {
  it.each([
    ['an application', {}, 0.5],
    ['a shell, which ignores SIGTERM', shell('sleep 3600'), 30],
    ['a preStop hook', { lifecycle: { preStop: { sleep: { seconds: 7 } } } }, 7.5],
  ])('takes as long as %s needs', (_, container, seconds) => {
    const { run, sleep, pod, api, sim, events } = setUp();
    run('app', container);
    sleep(5);
    api.delete(pod('app'));
    const since = sim.now;
    sim.runUntil(() => !pod('app'), 60_000);
    expect((sim.now - since) / 1000).toBe(seconds);
    expect(events('app')).toContain('Killing: Stopping container main');
  });

  it('fails it at its active deadline', () => {
    const { run, sleep, pod } = setUp();
    run('app', {}, { activeDeadlineSeconds: 20 });
    sleep(21);
    expect(pod('app').status).toMatchObject({ phase: 'Failed', reason: 'DeadlineExceeded' });
  });
});

describe('admission', () => {
  it('rejects a pod that does not fit, and counts only pods that still hold their room', () => {
    const { run, sleep, pod, api } = setUp();
    run('first', { ...requests('3'), ...shell('sleep 3600') });
    run('second', requests('2'));
    sleep(5);
    expect(pod('second').status).toMatchObject({
      phase: 'Failed',
      reason: 'OutOfcpu',
      message: "Pod was rejected: Node didn't have enough resource: cpu, requested: 2000, used: 3000, capacity: 4000",
    });
    expect(pod('second').status.containerStatuses).toBeUndefined();
    api.delete(pod('first'), { gracePeriodSeconds: 0 });
    run('third', requests('4'));
    sleep(5);
    expect([pod('second').status.phase, pod('third').status.phase]).toEqual(['Failed', 'Running']);
  });

  it('checks node affinity and host ports, and not NoSchedule taints or unknown extended resources', () => {
    const { run, sleep, pod } = setUp();
    const port = { ports: [{ containerPort: 80, hostPort: 80 }] };
    run('picky', {}, { nodeSelector: { disk: 'ssd' } });
    run('holder', port);
    run('clash', port);
    run('tainted', { resources: { limits: { 'example.com/gpu': '1' } } }, { nodeName: 'controlplane' });
    sleep(5);
    const outcomes = ['picky', 'holder', 'clash', 'tainted'].map(
      (name) => pod(name).status.reason ?? pod(name).status.phase,
    );
    expect(outcomes).toEqual(['NodeAffinity', 'Running', 'NodePorts', 'Running']);
  });

  it('happens again when the kubelet restarts', () => {
    const { run, sleep, pod, api, store, machines } = setUp();
    run('zonal', {}, { nodeSelector: { 'topology.kubernetes.io/zone': 'a' } });
    run('other');
    sleep(5);
    const node = store.get('Node', 'node01');
    api.update({ ...node, metadata: { ...node.metadata, labels: { 'kubernetes.io/os': 'linux' } } });
    sleep(5);
    expect(pod('zonal').status.phase).toBe('Running');
    machines.startKubelet('node01');
    sleep(5);
    expect([pod('zonal').status.reason, pod('other').status.phase]).toEqual(['NodeAffinity', 'Running']);
  });

  it('makes room for a critical pod, sparing Guaranteed pods and taking the fewest', () => {
    const { run, sleep, pod } = setUp();
    run('guaranteed', { resources: { limits: { cpu: '2', memory: '1Gi' } } });
    run('small', requests('500m'));
    run('large', requests('1500m'));
    run('critical', requests('1'), { priorityClassName: 'system-cluster-critical' });
    run('huge', requests('5'), { priorityClassName: 'system-cluster-critical' });
    sleep(5);
    const outcomes = ['guaranteed', 'small', 'large', 'critical', 'huge'].map((name) => pod(name).status.reason);
    expect(outcomes).toEqual([undefined, undefined, 'Preempting', undefined, 'UnexpectedAdmissionError']);
    expect(findCondition(pod('large'), 'DisruptionTarget').reason).toBe('TerminationByKubelet');
  });
});

describe.each(['kubeadm', 'bare'])('a silent node on %s', (preset) => {
  it('keeps its containers, and catches up when it returns', () => {
    const { run, sleep, pod, api, store, machines, heartbeats } = setUp(preset);
    run('kept');
    run('deleted');
    sleep(5);
    machines.setConnected('node01', false);
    api.delete(pod('deleted'));
    run('late');
    sleep(100);
    expect(heartbeats.isBeating('node01')).toBe(false);
    expect([isReady(pod('kept')), pod('deleted').status.phase, pod('late').status.phase]).toEqual([
      false,
      'Running',
      'Pending',
    ]);
    expect(machines.containers('node01').filter(({ name, isRunning }) => name === 'main' && isRunning)).toHaveLength(2);
    expect(() => machines.containerLog(pod('kept'), 'main')).toThrow('no route to host');

    machines.setConnected('node01', true);
    sleep(5);
    expect(findCondition(store.get('Node', 'node01'), 'Ready').status).toBe('True');
    expect([isReady(pod('kept')), pod('deleted'), isReady(pod('late'))]).toEqual([true, undefined, true]);
  });
});

describe('the instant runtime', () => {
  it('starts any pod with one write, and reports no events or addresses', () => {
    const { run, sleep, pod, store, events } = setUp('bare');
    run('app', { image: 'busybox:missing', ...requests('99') });
    let writes = 0;
    store.watch('Pod', () => writes++);
    sleep(1);
    expect([isReady(pod('app')), writes, events('app'), pod('app').status.podIP]).toEqual([true, 1, [], undefined]);
  });
});

it('carries on from a snapshot taken at any moment as if nothing had happened', () => {
  const { cluster, run, sleep, pod, api, machines } = setUp();
  run('crashing', shell('sleep 2; exit 1'));
  run('pulling', { image: 'missing' });
  run('leaving', shell('sleep 3600'), { initContainers: [{ name: 'setup', ...shell('sleep 1') }] });
  machines.writeFile('controlplane', '/etc/kubernetes/manifests/kube-scheduler.yaml', 'broken: [');
  for (let step = 0; step < 12; step++) {
    if (step === 6) api.delete(pod('leaving'));
    const restored = new Cluster(JSON.parse(JSON.stringify(cluster.snapshot())));
    sleep(0.3 * step * step);
    driver(restored).sleep(0.3 * step * step);
    expect(restored.snapshot()).toEqual(cluster.snapshot());
  }
});
