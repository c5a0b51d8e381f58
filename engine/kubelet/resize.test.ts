import { describe, expect, test } from 'vitest';
import { createCluster } from '../cluster/presets.ts';
import { driver } from './testing.ts';

const sized = (cpu, memory = '100Mi') => ({ requests: { cpu, memory } });

/** Of node01's 4 CPUs, `app` has 1. */
function setUp(container = {}) {
  const cluster = createCluster('kubeadm');
  const d = driver(cluster);
  d.run('app', { resources: sized('1'), ...container });
  d.sleep(5);
  return {
    ...d,
    cluster,
    resize(name, resources) {
      const pod = d.pod(name);
      cluster.api.resize({ ...pod, spec: { ...pod.spec, containers: [{ ...pod.spec.containers[0], resources }] } });
      cluster.sim.settle();
    },
    schedule: (name, cpu) =>
      d.run(
        name,
        { resources: sized(cpu) },
        { nodeName: undefined, nodeSelector: { 'kubernetes.io/hostname': 'node01' } },
      ),
    condition: (name, type = 'PodResizePending') => d.pod(name).status.conditions.find((each) => each.type === type),
  };
}

describe('in-place resize', () => {
  test('a size that fits is applied with no restart', () => {
    const { resize, container, events, condition } = setUp();
    const { containerID } = container('app');
    resize('app', sized('2'));
    expect(container('app')).toMatchObject({ containerID, resources: sized('2'), allocatedResources: { cpu: '2' } });
    expect(condition('app', 'PodResizeInProgress')).toBeUndefined();
    expect(events('app').at(-1)).toBe(
      'ResizeCompleted: Pod resize completed: {"containers":[{"name":"main","resources":{"requests":{"cpu":"2","memory":"100Mi"}}}]}',
    );
  });

  test('RestartContainer restarts for its own resource alone, and with no back-off', () => {
    const resizePolicy = [{ resourceName: 'memory', restartPolicy: 'RestartContainer' }];
    const { resize, container, events, condition, sleep } = setUp({ resizePolicy });
    resize('app', sized('2'));
    sleep(3);
    expect(container('app').restartCount).toBe(0);
    resize('app', sized('2', '200Mi'));
    expect(condition('app', 'PodResizeInProgress')).toMatchObject({ status: 'True', observedGeneration: 3 });
    expect(container('app')).toMatchObject({ resources: sized('2'), allocatedResources: { memory: '200Mi' } });
    sleep(3);
    resize('app', sized('2', '300Mi'));
    sleep(3);
    expect(container('app')).toMatchObject({ restartCount: 2, ready: true, resources: sized('2', '300Mi') });
    expect(condition('app', 'PodResizeInProgress')).toBeUndefined();
    expect(events('app')).toContain('Killing: Container main resize requires restart');
  });

  test('an infeasible size holds no room, outlasts a kubelet restart, and can be taken back', () => {
    const { cluster, resize, container, condition, schedule, pod, sleep } = setUp();
    resize('app', sized('1000'));
    expect(condition('app')).toMatchObject({
      reason: 'Infeasible',
      message: "Node didn't have enough capacity: cpu, requested: 1000000, capacity: 4000",
    });
    schedule('other', '2');
    cluster.machines.startKubelet('node01');
    sleep(5);
    expect([pod('app').status.phase, pod('other').status.phase]).toEqual(['Running', 'Running']);
    expect(container('app').resources).toEqual(sized('1'));
    resize('app', sized('1'));
    expect(condition('app')).toBeUndefined();
  });

  test('a deferred size keeps new pods out, and is granted once a neighbour has gone', () => {
    const { cluster, resize, container, condition, schedule, pod, sleep } = setUp();
    schedule('neighbour', '2');
    sleep(5);
    resize('app', sized('3'));
    expect(condition('app')).toMatchObject({
      reason: 'Deferred',
      message: "Node didn't have enough resource: cpu, requested: 3000, used: 2000, capacity: 4000",
    });
    schedule('late', '500m');
    sleep(5);
    expect(pod('late').spec.nodeName).toBeUndefined();
    cluster.api.delete(pod('neighbour'));
    sleep(15);
    expect(condition('app')).toBeUndefined();
    expect(container('app').resources).toEqual(sized('3'));
    expect(pod('late').status.phase).toBe('Running');
  });

  test('room that a shrinking pod frees goes to the higher priority, not the longer wait', () => {
    const { cluster, run, resize, condition, sleep } = setUp();
    cluster.api.create({ kind: 'PriorityClass', metadata: { name: 'high' }, value: 10 });
    run('vip', { resources: sized('1') }, { priorityClassName: 'high' });
    run('large', { resources: sized('2') });
    sleep(5);
    resize('app', sized('2'));
    sleep(5);
    resize('vip', sized('2'));
    resize('large', sized('1'));
    expect([condition('vip')?.reason, condition('app')?.reason]).toEqual([undefined, 'Deferred']);
  });
});
