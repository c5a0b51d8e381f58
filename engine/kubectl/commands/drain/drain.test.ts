import { describe, expect, it, vi } from 'vitest';
import { SECOND } from '../../../api/time.ts';
import { ApiError } from '../../../apiserver/errors.ts';
import { clusterAfter } from '../../testing.ts';

const AGENT = `
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec: {containers: [{name: c, image: nginx}]}
`;

const onNode01 = (...lines: string[]) => clusterAfter('cordon node02', ...lines, 'uncordon node02');
const podsOn = (k, node: string) => k.cluster.store.podsOnNode(node).map(({ metadata }) => metadata.name);

describe('drain', () => {
  it("moves a Deployment's pods, and leaves the node cordoned", async () => {
    const k = await onNode01('create deployment web --image=nginx --replicas=2');
    expect((await k('drain node01')).out).toMatch(
      /^node\/node01 cordoned\n(evicting pod default\/web-\S+\n){2}(pod\/web-\S+ evicted\n){2}node\/node01 drained\n$/,
    );
    expect(podsOn(k, 'node01')).toEqual([]);
    expect(podsOn(k, 'node02')).toHaveLength(2);
    expect((await k('cordon node01')).out).toBe('node/node01 already cordoned\n');
  });

  it('evicts nothing while any pod is in the way, and lists each kind of obstacle', async () => {
    const emptyDir = '{"spec":{"volumes":[{"name":"v","emptyDir":{}}]}}';
    const k = await onNode01(
      'create deployment web --image=nginx',
      'run bare --image=nginx',
      `run data --image=nginx --overrides=${emptyDir}`,
    );
    await k('apply -f -', AGENT);
    const before = podsOn(k, 'node01');
    const { status, err } = await k('drain node01');
    expect(status).toBe(1);
    expect(err.split('\n').slice(-4, -1)).toEqual([
      `cannot delete DaemonSet-managed Pods (use --ignore-daemonsets to ignore): default/${before[0]}`,
      'cannot delete cannot delete Pods that declare no controller (use --force to override): default/bare',
      'cannot delete Pods with local storage (use --delete-emptydir-data to override): default/data',
    ]);
    expect(podsOn(k, 'node01')).toEqual(before);
    await k('drain node01 --force --ignore-daemonsets --delete-emptydir-data');
    expect(podsOn(k, 'node01')).toEqual([before[0]]);
  });

  it('asks again every five seconds when an eviction is refused', async () => {
    const k = await onNode01('run web --image=nginx');
    const { api, sim } = k.cluster;
    const asked: number[] = [];
    vi.spyOn(api, 'evict').mockImplementation(() => {
      asked.push(sim.now);
      throw new ApiError('TooManyRequests', "Cannot evict pod as it would violate the pod's disruption budget.");
    });
    const start = sim.now;
    const { err } = await k('drain node01 --force --timeout=12s');
    expect(asked.map((at) => (at - start) / SECOND)).toEqual([0, 5, 10]);
    expect(err).toMatch(/\nerror when evicting pods\/"web" -n "default": global timeout reached: 12s\n$/);
  });

  it('cannot finish on a lost node, unless told to skip overdue pods', async () => {
    const k = await onNode01('run web --image=nginx');
    k.cluster.machines.setConnected('node01', false);
    expect((await k('drain node01 --force --timeout=3s')).err).toMatch(/to terminate: context deadline exceeded\n$/);
    expect((await k('drain node01 --force --skip-wait-for-delete-timeout=10')).out).toMatch(
      /pod "web" has DeletionTimestamp older than 10 seconds, skipping\nnode\/node01 drained\n$/,
    );
    expect((await k('drain node01 --force')).err).toContain('after 15 minutes of simulated time');
  });
});
