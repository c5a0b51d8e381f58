import { describe, expect, it, vi } from 'vitest';
import { SECOND } from '../../../api/time.ts';
import { kubectl } from '../../index.ts';
import { clusterAfter } from '../../testing.ts';

/** Has every container print the numbers 1 to 12, one a second, from now on. */
function countToTwelve({ cluster }) {
  const lines = Array.from({ length: 12 }, (_, index) => ({
    at: cluster.sim.now + (index + 1) * SECOND,
    text: `${index + 1}`,
  }));
  vi.spyOn(cluster.machines, 'containerLog').mockImplementation(() => lines.filter(({ at }) => at <= cluster.sim.now));
}

describe('logs', () => {
  it.each([
    ['web', 12],
    ['-f web', 12],
    ['-l run=web', 10],
    ['-l run=web --tail=-1', 12],
    ['web --tail=0', 0],
    ['web --since=2s', 3],
  ])('of %s has %i lines', async (line, count) => {
    const k = await clusterAfter('run web --image=nginx');
    countToTwelve(k);
    k.cluster.sim.advance(12 * SECOND);
    expect((await k(`logs ${line}`)).out.split('\n')).toHaveLength(count + 1);
  });

  it('picks one pod of a workload, and says which', async () => {
    const k = await clusterAfter('create deployment web --image=nginx');
    const first = k.cluster.store.list('Pod', 'default')[0]?.metadata.name;
    await k('scale deploy web --replicas=3');
    expect((await k('logs deploy/web')).err).toBe(`Found 3 pods, using pod/${first}\n`);
  });

  it('follows a live clock until the pod is gone', async () => {
    const k = await clusterAfter('run web --image=nginx');
    const { cluster } = k;
    countToTwelve(k);
    const end = cluster.sim.now + 3 * SECOND;
    async function waitUntil(done: () => boolean) {
      if (cluster.sim.now >= end) await k('delete pod web --force');
      else cluster.sim.advance(SECOND);
      return done();
    }
    const out = vi.fn();
    const host = { cluster, clock: { isLive: true, waitUntil }, out, err: out };
    expect(await kubectl(['logs', '-f', 'web', '--prefix'], host as never)).toBe(0);
    expect(out.mock.calls.flat()).toEqual(['[pod/web/web] 1\n', '[pod/web/web] 2\n', '[pod/web/web] 3\n']);
  });

  it.each([
    ['nope', 'error from server (NotFound): pods "nope" not found in namespace "default"'],
    ['web -c nope', 'container nope is not valid for pod web'],
    ['node/node01', 'cannot get the logs from *v1.Node: selector for *v1.Node not implemented'],
  ])('refuses %s', async (line, message) => {
    const k = await clusterAfter('run web --image=nginx');
    expect(await k(`logs ${line}`)).toEqual({ status: 1, out: '', err: `error: ${message}\n` });
  });
});
