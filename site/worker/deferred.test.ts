import { expect, it } from 'vitest';
import { createCluster } from '#engine/cluster/presets.ts';
import { defer, loadDeferred, withDeferred } from './deferred.ts';
import { Session } from './session.ts';

const MANIFEST = 'apiVersion: v1\nkind: Namespace\nmetadata:\n  name: second\n';

/** A session that needs a deferred module to read a file. */
function open(importModule) {
  const actions = [];
  const listener = { onState() {}, onError() {}, onAction: (action) => actions.push(action.do) };
  const session = new Session({ snapshot: createCluster('kubeadm').snapshot(), files: { 'a.yaml': '' } }, { listener });
  const read = defer(importModule)('read');
  session.files = { ...session.files, read: async () => read() };
  const run = () => session.run(['kubectl create namespace first', 'kubectl create -f a.yaml'], 1);
  return { session, actions, run };
}

const reader = { read: () => new TextEncoder().encode(MANIFEST) };

it('an action that meets a stand-in halfway happens once', async () => {
  const { session, actions, run } = open(async () => reader);
  expect((await run()).map(({ output }) => output)).toEqual([
    'namespace/first created\n',
    'namespace/second created\n',
  ]);
  expect(actions).toEqual(['control']);
  await session.undo();
  expect((await session.state()).canUndo).toBe(false);
  expect(actions).toEqual(['control', 'undo']);
});

it('a module that fails to load leaves the cluster as it was, and is fetched again', async () => {
  let isOnline = false;
  const { run } = open(async () => (isOnline ? reader : Promise.reject(new Error('offline'))));
  await expect(run()).rejects.toThrow('offline');
  isOnline = true;
  expect((await run()).map(({ status }) => status)).toEqual([0, 0]);
});

it('work is done again even if it caught the error', async () => {
  const half = defer(async () => ({ half: (n) => n / 2 }))('half');
  const work = () => {
    try {
      return half(84);
    } catch {
      return 'refused';
    }
  };
  expect(await withDeferred(work)).toBe(42);
  await expect(withDeferred(() => JSON.parse('{'))).rejects.toThrow(SyntaxError);
});

it('once all is loaded, a stand-in is its function', async () => {
  const double = defer(async () => ({ double: (n) => 2 * n }))('double');
  expect(() => double(21)).toThrow('double was called before it had loaded');
  await loadDeferred();
  expect(double(21)).toBe(42);
});
