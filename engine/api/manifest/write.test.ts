import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readDocuments } from './read.ts';
import { toYaml } from './write.ts';

it.each([
  ['', '""'],
  ['y', '"y"'],
  ['1e3', '"1e3"'],
  ['1:30', '"1:30"'],
  ['2024-01-01T00:00:00Z', '"2024-01-01T00:00:00Z"'],
  ['100m', '100m'],
  ['-c', '-c'],
  ["it's", "it's"],
  ['*', "'*'"],
  ['a: b', "'a: b'"],
  ["'q'", "'''q'''"],
  ['a\tb', '"a\\tb"'],
  ['日本', '日本'],
  ['😀', '"\\U0001F600"'],
  ['a\n', '|\n  a'],
  ['a\nb', '|-\n  a\n  b'],
  [' a\n\n', '|2+\n   a\n'],
  ['a \nb', '"a \\nb"'],
  [1e21, '1e+21'],
  [1234567.5, '1.2345675e+06'],
  [null, 'null'],
])('writes %j as %j', (value, text) => {
  expect(toYaml({ a: value })).toBe(`a: ${text}\n`);
});

it('puts list items level with their key, and leaves out undefined fields', () => {
  const value = { b: [{ d: [[1, 2]], c: {} }], a: [], e: { f: undefined } };
  expect(toYaml(value)).toBe('a: []\nb:\n- c: {}\n  d:\n  - - 1\n    - 2\ne: {}\n');
});

it('orders keys with numbers by value and letters last', () => {
  const keys = ['_x', 'A', 'a', 'a-b', 'a2', 'a10', 'aB', 'ab'];
  const text = toYaml(Object.fromEntries(keys.toReversed().map((key) => [key, 0])));
  expect(text).toBe(keys.map((key) => `${key}: 0\n`).join(''));
});

it('folds at the first space past column 80', () => {
  expect(toYaml({ a: `${'word '.repeat(17)}end` })).toBe(`a: ${'word '.repeat(15)}word\n  word end\n`);
});

it('writes what reads back the same', () => {
  const pieces = fc.constantFrom(...'ay1. \n\t:-#"\'\\[é', 'some long words ');
  const text = fc.array(pieces, { maxLength: 40, size: 'max' }).map((list) => list.join(''));
  const value = fc.oneof(text, fc.array(text), fc.dictionary(text, text), fc.integer());
  fc.assert(
    fc.property(value, (a) => {
      expect(readDocuments(toYaml({ a, z: 0 }))).toEqual([{ a, z: 0 }]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
