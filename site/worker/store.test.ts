import { expect, it } from 'vitest';
import { SessionStore } from './store.ts';

function watched() {
  const store = new SessionStore({ scenario: 'index/hero' });
  const heard = [];
  store.subscribe(() => heard.push(store.error));
  return { store, heard };
}

it('tells of changes that were held back once, when the first hold ends', async () => {
  const { store, heard } = watched();
  let release = () => {};
  const held = store.holdBack(new Promise((resolve) => (release = resolve)));
  store.fail('first');
  store.holdBack(new Promise(() => {}));
  store.fail('second');
  expect([store.error, heard]).toEqual(['second', []]);
  release();
  await held;
  store.fail('third');
  expect(heard).toEqual(['second', 'third']);
});

it('says nothing after a hold in which nothing changed', async () => {
  const { store, heard } = watched();
  await store.holdBack(Promise.resolve());
  expect(heard).toEqual([]);
});
