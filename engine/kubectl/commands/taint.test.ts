import { describe, expect, it } from 'vitest';
import { formatTaint } from '../../api/taints.ts';
import { testKubectl } from '../testing.ts';

const taintsOf = (k) => k.cluster.store.get('Node', 'node01').spec.taints?.map(formatTaint);
const HELP = "\nSee 'kubectl taint -h' for help and examples";

describe('taint', () => {
  it('puts new taints first, and removes a bare key with every effect', async () => {
    const k = testKubectl();
    await k('taint node node01 a=1:NoSchedule');
    expect((await k('taint node node01 b:NoSchedule a:NoExecute')).out).toBe('node/node01 tainted\n');
    expect(taintsOf(k)).toEqual(['b:NoSchedule', 'a:NoExecute', 'a=1:NoSchedule']);
    expect((await k('taint node node01 a-')).out).toBe('node/node01 untainted\n');
    expect(taintsOf(k)).toEqual(['b:NoSchedule']);
  });

  it('replaces a value only with --overwrite, and ignores the value in a removal', async () => {
    const k = testKubectl();
    await k('taint node node01 a=1:NoSchedule');
    expect((await k('taint node node01 a=2:NoSchedule')).err).toBe(
      'error: node node01 already has a taint(s) with same effect(s) and --overwrite is false\n',
    );
    expect((await k('taint node node01 a=2:NoSchedule --overwrite')).out).toBe('node/node01 modified\n');
    expect(taintsOf(k)).toEqual(['a=2:NoSchedule']);
    await k('taint node node01 a=other:NoSchedule-');
    expect(taintsOf(k)).toBeUndefined();
  });

  it('neither writes nor announces a dry run', async () => {
    const k = testKubectl();
    expect((await k('taint node node01 a:NoSchedule --dry-run=server')).out).toBe('node/node01 tainted\n');
    expect(taintsOf(k)).toBeUndefined();
  });

  it.each([
    ['node node01 a=b:noschedule', `error: invalid taint effect: noschedule, unsupported taint effect${HELP}`],
    ['node node01 a:b:NoSchedule', `error: invalid taint spec: a:b:NoSchedule${HELP}`],
    ['node node01 a:NoSchedule b:NoExecute-', 'error: taint "b:NoExecute" not found'],
    ['node node01 z- y-', 'taint "z" not found\ntaint "y" not found'],
    ['node01 a:NoSchedule', `the server doesn't have a resource type "node01"`],
    ['pod web a:NoSchedule', 'error: invalid resource type pod, only node types are supported'],
  ])('refuses %s', async (line, message) => {
    const k = testKubectl();
    expect(await k(`taint ${line}`)).toEqual({ status: 1, out: '', err: `${message}\n` });
    expect(taintsOf(k)).toBeUndefined();
  });
});
