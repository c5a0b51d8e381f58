import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LimitError, Simulation, START_TIME } from './simulation.ts';

function recorder(state = { seed: 1 }, needs = []) {
  const sim = new Simulation(state);
  const ran = [];
  return { sim, ran, queue: sim.queue('q', (key) => ran.push([key, sim.now - START_TIME]), needs) };
}

test('work runs by deadline and then in order of arrival, before and after a snapshot', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(20)), (delays) => {
      const { sim, queue, ran } = recorder();
      for (const [i, delay] of delays.entries()) queue.add(`k${i}`, delay);
      const restored = recorder(JSON.parse(JSON.stringify(sim.snapshot())));
      sim.advance(20);
      restored.sim.advance(20);
      expect(ran).toEqual(delays.map((delay, i) => [`k${i}`, delay]).sort((a, b) => a[1] - b[1]));
      expect(restored.ran).toEqual(ran);
    }),
    { seed: 1 },
  );
});

test('add keeps the sooner time, and setAt replaces it', () => {
  const { sim, queue, ran } = recorder();
  queue.add('a', 5);
  queue.add('a', 9);
  queue.add('b', 1);
  queue.setAt('b', START_TIME + 7);
  sim.advance(10);
  expect(ran).toEqual([
    ['a', 5],
    ['b', 7],
  ]);
});

test('work waits for the program that it needs', () => {
  const { sim, queue, ran } = recorder({ seed: 1 }, ['etcd']);
  queue.add('a');
  sim.advance(10);
  sim.processes.start('1', { program: 'etcd', args: [] });
  sim.settle();
  expect(ran).toEqual([['a', 10]]);
});

test('work that never ends is stopped', () => {
  const sim = new Simulation({ seed: 1 });
  const queue = sim.queue('loop', (key) => queue.add(key));
  queue.add('a');
  expect(() => sim.settle()).toThrow(LimitError);
});
