import { describe, expect, it } from 'vitest';
import { SECOND } from '../../api/time.ts';
import { createCluster } from '../../cluster/presets.ts';
import { edit, namespace, podDraft } from '../common/testing.ts';

function start(port = {}) {
  const cluster = createCluster('empty');
  const spec = { selector: { app: 'web' }, ports: [{ port: 80, ...port }] };
  cluster.api.create({ kind: 'Service', metadata: { name: 'web', namespace }, spec });
  cluster.sim.settle();
  return cluster;
}
/** A pod on a node with no kubelet keeps the status that it is given. */
function addPod(cluster, name, podIP, ready = 'True', spec = {}) {
  const pod = cluster.api.create(podDraft(name, { app: 'web' }, { nodeName: 'elsewhere', ...spec }));
  const status = { ...pod.status, phase: 'Running', podIP, conditions: [{ type: 'Ready', status: ready }] };
  cluster.api.updateStatus({ ...pod, status });
  cluster.sim.settle();
  return pod;
}
const subsets = (cluster) => cluster.store.get('Endpoints', 'web', namespace).subsets;
const slices = (cluster) =>
  cluster.store.list('EndpointSlice').filter(({ metadata }) => metadata.generateName === 'web-');

describe('the endpoints of a Service', () => {
  it('leave out a pod with no IP', () => {
    const cluster = start();
    addPod(cluster, 'a', undefined);
    expect(subsets(cluster)).toBeUndefined();
    expect(slices(cluster)).toMatchObject([{ endpoints: null, ports: null }]);
  });

  it('tell ready, unready and terminating pods apart', () => {
    const cluster = start();
    addPod(cluster, 'a', '10.0.0.1');
    addPod(cluster, 'b', '10.0.0.2', 'False');
    cluster.api.delete(addPod(cluster, 'c', '10.0.0.3'));
    cluster.sim.settle();
    expect(subsets(cluster)).toMatchObject([
      { addresses: [{ ip: '10.0.0.1' }], notReadyAddresses: [{ ip: '10.0.0.2' }] },
    ]);
    expect(slices(cluster)[0].endpoints.map(({ conditions }) => conditions)).toEqual([
      { ready: true, serving: true, terminating: false },
      { ready: false, serving: false, terminating: false },
      { ready: false, serving: true, terminating: true },
    ]);
  });

  it('follow labels and the selector', () => {
    const cluster = start();
    addPod(cluster, 'a', '10.0.0.1');
    edit(cluster, 'Pod', 'a', ({ metadata }) => Object.assign(metadata.labels, { app: 'debug' }));
    cluster.sim.settle();
    expect(subsets(cluster)).toBeUndefined();
    edit(cluster, 'Service', 'web', ({ spec }) => Object.assign(spec.selector, { app: 'debug' }));
    cluster.sim.settle();
    expect(subsets(cluster)[0].addresses).toHaveLength(1);
  });

  it('resolve a named port for each pod', () => {
    const cluster = start({ targetPort: 'http' });
    for (const [i, containerPort] of [8080, 9090].entries()) {
      const containers = [{ name: 'app', image: 'nginx', ports: [{ name: 'http', containerPort }] }];
      addPod(cluster, `pod-${i}`, `10.0.0.${i + 1}`, 'True', { containers });
    }
    expect(subsets(cluster).map(({ ports }) => ports[0].port)).toEqual([8080, 9090]);
    expect(slices(cluster)).toHaveLength(2);
  });

  it('fill slices of a hundred, and go with the Service', () => {
    const cluster = start();
    for (let i = 1; i <= 120; i++) addPod(cluster, `pod-${i}`, `10.0.0.${i}`);
    cluster.sim.advance(SECOND);
    expect(
      slices(cluster)
        .map(({ endpoints }) => endpoints.length)
        .sort(),
    ).toEqual([100, 20]);
    cluster.api.delete(cluster.store.get('Service', 'web', namespace));
    cluster.sim.settle();
    expect([slices(cluster), cluster.store.get('Endpoints', 'web', namespace)]).toEqual([[], undefined]);
  });
});
