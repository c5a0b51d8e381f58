import { describe, expect, it } from 'vitest';
import { testKubectl } from '../testing.ts';

describe('label', () => {
  it('needs --overwrite only to change a value', async () => {
    const k = testKubectl();
    expect((await k('label node node01 disk=ssd')).out).toBe('node/node01 labeled\n');
    expect((await k('label node node01 disk=ssd')).out).toBe('node/node01 not labeled\n');
    expect(await k('label node node01 disk=hdd')).toEqual({
      status: 1,
      out: '',
      err: "error: 'disk' already has a value (ssd), and --overwrite is false\n",
    });
    await k('label node node01 disk=hdd --overwrite');
    expect(k.cluster.store.get('Node', 'node01')?.metadata.labels?.disk).toBe('hdd');
  });

  it('says when there is nothing to remove', async () => {
    const k = testKubectl();
    await k('label node node01 constructor=1');
    expect((await k('label node node01 constructor-')).out).toBe('node/node01 unlabeled\n');
    expect((await k('label node node01 constructor-')).out).toBe(
      'label "constructor" not found.\nnode/node01 not labeled\n',
    );
  });

  it('goes on past a missing object', async () => {
    expect(await testKubectl()('label node node01 nope node02 a=b')).toEqual({
      status: 1,
      out: 'node/node01 labeled\nnode/node02 labeled\n',
      err: 'Error from server (NotFound): nodes "nope" not found\n',
    });
  });

  it.each(['client', 'server'])('changes nothing in a %s dry run', async (mode) => {
    const k = testKubectl();
    expect((await k(`label node node01 a=b --dry-run=${mode}`)).out).toMatch(/labeled \(.*dry run\)/);
    expect(k.cluster.store.get('Node', 'node01')?.metadata.labels).not.toHaveProperty('a');
  });

  it.each([
    ['node node01 a', 'at least one label update is required'],
    ['node node01 a=b=c', 'invalid label spec: a=b=c'],
    ['node node01 a=b node02', 'all resources must be specified before label changes: node02'],
    ['node node01 a=b a-', 'can not both modify and remove a label in the same command'],
    ['node01 a=b', `the server doesn't have a resource type "node01"`],
  ])('refuses %s', async (line, message) => {
    expect(await testKubectl()(`label ${line}`)).toEqual({ status: 1, out: '', err: `error: ${message}\n` });
  });
});

describe('annotate', () => {
  it('takes any value, and guards all but the change cause', async () => {
    const k = testKubectl();
    await k("annotate node node01 'note=a b=c' kubernetes.io/change-cause=one");
    expect((await k('annotate node node01 kubernetes.io/change-cause=two')).out).toBe('node/node01 annotated\n');
    expect((await k('annotate node node01 note=x')).err).toBe(
      "error: --overwrite is false but found the following declared annotation(s): 'note' already has a value (a b=c)\n",
    );
  });
});
