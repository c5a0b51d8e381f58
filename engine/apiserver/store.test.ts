import { expect, test } from 'vitest';
import { Simulation } from '../sim/simulation.ts';
import { Store } from './store.ts';

const object = (kind: string, name: string, nodeName?: string) =>
  ({ kind, metadata: { name }, spec: { nodeName } }) as never;

test('an index holds the writes from before and after it was first asked', () => {
  const store = new Store(new Simulation({ seed: 1 }));
  const namesOn = (node: string) => store.podsOnNode(node).map(({ metadata }) => metadata.name);
  store.put(object('Pod', 'b', 'one'));
  expect(namesOn('one')).toEqual(['b']);
  store.put(object('Pod', 'a', 'one'));
  expect(namesOn('one')).toEqual(['a', 'b']);
  store.put(object('Pod', 'b', 'two'));
  store.remove(object('Pod', 'a', 'one'));
  expect([namesOn('one'), namesOn('two')]).toEqual([[], ['b']]);
});

test('a watch on behalf of a kind runs only while one of that kind exists', () => {
  const store = new Store(new Simulation({ seed: 1 }));
  const seen: string[] = [];
  store.watchFor('Job', 'Pod', ({ key }) => seen.push(key));
  store.put(object('Pod', 'early'));
  store.put(object('Job', 'job'));
  store.put(object('Pod', 'during'));
  store.remove(object('Job', 'job'));
  store.put(object('Pod', 'late'));
  expect(seen).toEqual(['during']);
});
