import { describe, expect, it } from 'vitest';
import { MINUTE, SECOND } from '../../api/time.ts';
import { clusterAfter } from '../testing.ts';

async function podOnLostNode() {
  const k = await clusterAfter('cordon node02', 'run web --image=nginx');
  k.cluster.machines.setConnected('node01', false);
  return k;
}

describe('delete', () => {
  it('returns once the pod is gone, unless told not to wait', async () => {
    const k = await clusterAfter('run a --image=nginx', 'run b --image=nginx');
    expect((await k('delete pod a')).out).toBe('pod "a" deleted from default namespace\n');
    expect(k.cluster.store.get('Pod', 'a', 'default')).toBeUndefined();
    await k('delete pod b --wait=false');
    expect(k.cluster.store.get('Pod', 'b', 'default')?.metadata.deletionTimestamp).toBeDefined();
  });

  it('times out on a lost node', async () => {
    const k = await podOnLostNode();
    const start = k.cluster.sim.now;
    expect((await k('delete pod web --timeout=2s')).err).toBe(
      'error: timed out waiting for the condition on pods/web\n',
    );
    expect(k.cluster.sim.now - start).toBe(2 * SECOND);
  });

  it('gives up in a script that set no timeout, and says why', async () => {
    const k = await podOnLostNode();
    const start = k.cluster.sim.now;
    const { status, err } = await k('delete pod web');
    expect(status).toBe(1);
    expect(err).toContain('(the kubelet on node01 is not there to confirm it) after 15 minutes of simulated time');
    expect(k.cluster.sim.now - start).toBe(15 * MINUTE);
  });

  it('skips the kubelet with --force, but not with --grace-period=0 alone', async () => {
    const k = await podOnLostNode();
    await k('delete pod web --grace-period=0 --wait=false');
    expect(k.cluster.store.get('Pod', 'web', 'default')?.metadata.deletionGracePeriodSeconds).toBe(1);
    expect((await k('delete pod web --force')).out).toBe('pod "web" force deleted from default namespace\n');
    expect(k.cluster.store.get('Pod', 'web', 'default')).toBeUndefined();
  });

  it('reports a dependent that its owner took along', async () => {
    const k = await clusterAfter('create deployment web --image=nginx');
    const { status, out } = await k('delete deploy,rs --all');
    expect(status).toBe(0);
    expect(out).toMatch(/^deployment.apps "web" deleted.*\nreplicaset.apps "web-\w+" deleted.*\n$/);
  });

  it.each([
    ['pod nope -n nope', { status: 1, out: '', err: 'Error from server (NotFound): pods "nope" not found\n' }],
    ['pod nope --ignore-not-found', { status: 0, out: '', err: '' }],
    ['pod -l a=b', { status: 0, out: 'No resources found\n', err: '' }],
  ])('finds nothing for %s', async (line, result) => {
    expect(await (await clusterAfter())(`delete ${line}`)).toEqual(result);
  });
});
