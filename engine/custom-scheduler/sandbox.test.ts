import { beforeEach, expect, test, vi } from 'vitest';
import { loadSandbox } from './load.ts';

const sandbox = await loadSandbox();
const INPUT = JSON.stringify([{ name: 'web' }, [{ name: 'a' }, { name: 'b' }]]);
const pick = (body, seed?) => sandbox.run(`// Mine\nfunction pick(pod, nodes) {\n${body}\n}`, INPUT, seed);

// With the clock running, a busy machine would reach the limit on time before the one that is being tested.
beforeEach(() => {
  vi.spyOn(performance, 'now').mockReturnValue(0);
});

test.each([
  ['return nodes[1]', 'b'],
  ['return "a"', 'a'],
  ['return { ...nodes.pop(), sum: 1 }', 'b'],
  ['return null', null],
])('pick may %s', (body, picked) => {
  expect(pick(body).answer).toEqual({ rule: 'pick', picked });
});

test.each([
  ['return nodes[5].name', "TypeError: cannot read property 'name' of undefined", 3],
  ['\n\nthrow new Error("no")', 'Error: no', 5],
  ['nodes.sort((a, b) =>\n a.x.y)', 'TypeError', 4],
  ['throw "no"', 'no', 2],
  ['return nodes[5]', 'pick returned undefined, but must', 2],
  ['return "c"', 'pick returned "c"', 2],
  ['nodes.push({ name: "c" }); return nodes[2]', 'pick returned {"name":"c"}', 2],
  ['return nodes', 'pick returned [', 2],
  ['return (async () => nodes[0])()', 'pick returned a promise', 2],
  ['\nret urn 1', 'SyntaxError', 4],
])('%j is a fault with a line', (body, message, line) => {
  expect(pick(body).fault).toEqual({ message: expect.stringContaining(message), line });
});

test('a bad value from filter or score names that function', () => {
  const run = (filter, score) => sandbox.run(`const filter = () => ${filter};\nconst score = () => ${score};`, INPUT);
  expect(run('"yes"', 1).fault).toEqual({ message: 'filter returned "yes", but must return true or false', line: 1 });
  expect(run(true, 'NaN').fault).toEqual({ message: 'score returned NaN, but must return a finite number', line: 2 });
});

test.each([
  ['for (;;);', 'ran too long'],
  ['for (;;) try { for (;;); } catch {}', 'ran too long'],
  ['const all = []; for (;;) all.push({ a: 1, b: 2, c: 3 });', 'out of memory'],
  ['let text = "x"; for (;;) text += text;', 'out of memory'],
  ['pick(pod, nodes);', 'out of stack'],
  ['/(a+)+$/.test("a".repeat(40) + "b");', 'ran too long'],
  ['new Array(1e6).fill(1).sort();', 'ran too long'],
  ['for (;;) "x".repeat(1e6);', 'ran too long'],
  ['Array(1e9).indexOf(1);', 'ran too long'],
  ['eval("(".repeat(1e5));', 'was stopped'],
])('%j is stopped, and the next run is sound', (body, message) => {
  expect(pick(body).fault).toMatchObject({ message: expect.stringContaining(message), isRunaway: true });
  expect(pick('const down = (n) => (n ? down(n - 1) : nodes[0]); return down(100)').answer.picked).toBe('a');
});

test('a run that is within its steps is stopped once half a second has passed', () => {
  const pickAfter = (milliseconds) => {
    vi.mocked(performance.now).mockReturnValueOnce(0).mockReturnValue(milliseconds);
    return pick('for (let i = 0; i < 50000; i++); return nodes[0]');
  };
  expect(pickAfter(499).answer.picked).toBe('a');
  expect(pickAfter(501).fault).toMatchObject({ message: expect.stringContaining('ran too long'), isRunaway: true });
});

test('an endless loop is stopped at the same step each time', () => {
  const logs = () => pick('for (let i = 0; ; i++) if (i % 10000 === 0) console.log(i);').logs;
  expect(logs().length).toBeGreaterThan(10);
  expect(logs()).toEqual(logs());
});

test('nothing lasts from one run to the next', () => {
  const body = 'console.log(globalThis.seen, [].extra); globalThis.seen = Array.prototype.extra = 1; return null';
  for (let i = 0; i < 3; i++) expect(pick(body).logs).toEqual(['undefined undefined']);
});

test('there is no page, storage, network or clock', () => {
  const names =
    'window self document localStorage indexedDB fetch postMessage process require Date performance setTimeout';
  const body = `console.log(${JSON.stringify(names)}.split(" ").filter((name) => name in globalThis)); return null`;
  expect(pick(body).logs).toEqual(['[]']);
});

test('Math.random follows the seed', () => {
  const draws = (seed) => pick('console.log(Math.random()); console.log(Math.random()); return null', seed).logs;
  expect(draws(1)).toEqual(draws(1));
  expect(new Set([...draws(1), ...draws(2)]).size).toBe(4);
});

test('the log is bounded, and outlives a fault', () => {
  const { logs } = pick('for (;;) console.log("x".repeat(1000));');
  expect(logs).toHaveLength(51);
  expect(logs[0]).toHaveLength(303);
});
