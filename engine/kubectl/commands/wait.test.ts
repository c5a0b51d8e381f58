import { describe, expect, it } from 'vitest';
import { SECOND } from '../../api/time.ts';
import { clusterAfter } from '../testing.ts';

describe('wait', () => {
  it.each([
    'condition=ready',
    'condition=Ready=True',
    'jsonpath={.status.phase}=Running',
    'jsonpath=.status.startTime',
  ])('lets time pass until %s', async (goal) => {
    const k = await clusterAfter();
    await k('run web --image=nginx');
    expect((await k(`wait --for=${goal} pod/web`)).out).toBe('pod/web condition met\n');
    expect(k.cluster.store.get('Pod', 'web', 'default')?.status.startTime).toBeDefined();
  });

  it('shares one timeout among all the objects', async () => {
    const k = await clusterAfter('run a --image=nginx', 'run b --image=nginx');
    const start = k.cluster.sim.now;
    expect((await k('wait --for=condition=Ready=false pod a b')).err).toBe(
      'timed out waiting for the condition on pods/a\ntimed out waiting for the condition on pods/b\n',
    );
    expect(k.cluster.sim.now - start).toBe(30 * SECOND);
  });

  it.each([
    ['node/node01', 'unrecognized condition: ""'],
    ['--for=condition=Ready pod -l a=b', 'no matching resources found'],
    ['--for=delete node/node01 --timeout=0', 'condition not met for nodes/node01'],
    ['--for=create pod/nope --timeout=1s', 'timed out waiting for the condition'],
    ['--for=jsonpath={.status}=x node/node01', 'jsonpath leads to a nested object or list which is not supported'],
  ])('fails for %s', async (line, message) => {
    expect(await (await clusterAfter())(`wait ${line}`)).toEqual({ status: 1, out: '', err: `error: ${message}\n` });
  });
});
