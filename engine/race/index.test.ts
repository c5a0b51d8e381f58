import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { race } from './index.ts';
import { measure } from './measures.ts';

const text = (name) => readFileSync(`lessons/write-a-scheduler/manifests/${name}.js`, 'utf8');
const SEEDS = [1, 2, 3, 4, 5];

async function run(workload, seed, code) {
  const { lanes } = await race({ workload, seed, code });
  const [own, rule, standard, packing] = lanes.map((lane) => ({
    ...lane,
    ...lane.measures,
    pods: lane.traces.map(({ pods }) => pods),
    peak: Math.max(...lane.traces.flatMap(({ memory }) => memory)),
  }));
  return { own, rule, standard, packing };
}

describe.each(SEEDS)('seed %i', (seed) => {
  test('steady: the rule spreads, and bin packing frees a worker and harms no pod', async () => {
    const { own, rule, packing } = await run('steady', seed, text('least-usage'));
    expect(rule.gap.memory).toBeLessThan(12);
    expect(own.traces).toEqual(rule.traces);
    expect(packing).toMatchObject({ nodesUsed: 2, losses: [], neverRan: 0 });
  });

  test('a burst herds onto one worker, and counting what was just placed cures it', async () => {
    const { own, rule, standard } = await run('burst', seed, text('count-placed'));
    expect(rule.pods).toEqual([12, 0, 0]);
    expect(rule.peak).toBeGreaterThan(95);
    expect(rule.evicted).toBeGreaterThan(0);
    for (const lane of [own, standard]) {
      expect(lane).toMatchObject({ pods: [4, 4, 4], losses: [] });
      expect(lane.peak).toBeLessThan(50);
    }
  });

  test('weighted random choice breaks up the herd', async () => {
    const { own, rule } = await run('burst', seed, text('weighted-random'));
    expect(own.losses).toEqual([]);
    expect(own.peak).toBeLessThan(80);
    expect(own.gap.memory).toBeLessThan(rule.gap.memory - 20);
  });

  test('wrong requests fool the default scheduler, and not the rule', async () => {
    const { rule, standard } = await run('wrong-requests', seed, text('least-usage'));
    expect(rule.losses).toEqual([]);
    expect(rule.gap.memory).toBeLessThan(standard.gap.memory);
  });

  test('the rule feeds a failed worker, and skipping it stops that once it is NotReady', async () => {
    const { own, rule } = await run('node-failure', seed, text('skip-unhealthy'));
    expect(rule.neverRan).toBeGreaterThanOrEqual(10);
    expect(rule.evicted).toBeGreaterThan(0);
    expect(own.neverRan).toBeLessThanOrEqual(2);
    expect(own.wait).toBeLessThan(rule.wait / 3);
  });

  test('broken metrics put a worker last and then overfill it, and the threshold leaves it out', async () => {
    const { own, rule, standard } = await run('broken-metrics', seed, text('skip-unhealthy'));
    const { memory } = rule.traces[1];
    expect(memory[20]).toBe(memory[0]);
    expect(memory.at(-1)).toBeGreaterThan(85);
    expect(rule.neverRan).toBeGreaterThan(0);
    // The price is that pods wait once the other two pass the threshold.
    expect(own.wait).toBeGreaterThan(rule.wait);
    expect(own.pods[1]).toBe(0);
    expect(standard).toMatchObject({ neverRan: 0, losses: [] });
  });
});

test('a seed fixes the race, random choices included', async () => {
  const request = { workload: 'burst', seed: 7, code: text('weighted-random') };
  expect(await race(request)).toEqual(await race(request));
  expect(await race({ ...request, seed: 8 })).not.toEqual(await race(request));
});

test.each([
  ['function pick(pod, nodes) {\n  return nodes[9].name;\n}', /line 2: TypeError/],
  ['function pick() { for (;;) {} }', /stopped/],
  ['function pick( {', /SyntaxError/],
  ['', /defines no function/],
])('faulty code gives its message, and the others race on: %j', async (code, message) => {
  const { own, standard } = await run('burst', 1, code);
  expect(own.fault).toMatch(message);
  expect(own).toMatchObject({ neverRan: 12, nodesUsed: 0 });
  expect(standard).toMatchObject({ neverRan: 0, fault: undefined });
});

test('a pod that never runs waits to the end, and a failed worker is no part of the gap', () => {
  const flat = (node, value) => ({ node, cpu: Array(61).fill(value), memory: Array(61).fill(2 * value) });
  const log = {
    traces: [flat('a', 30), flat('b', 20), flat('c', 0)],
    lives: [{ createdAt: 10, node: 'a', startedAt: 14 }, { createdAt: 500 }],
    losses: [{ kind: 'evicted', node: 'a', at: 20 }],
  };
  expect(measure(log, { arrivals: [], failure: { node: 'c', at: 0 } })).toEqual({
    gap: { cpu: 10, memory: 20 },
    wait: 52,
    neverRan: 1,
    evicted: 1,
    oomKilled: 0,
    nodesUsed: 1,
  });
});
