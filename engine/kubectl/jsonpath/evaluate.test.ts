import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LimitError } from '../../sim/simulation.ts';
import { findResults } from './evaluate.ts';
import { JsonPathError, parseTemplate } from './parse.ts';

const LIST = {
  kind: 'List',
  items: [
    {
      kind: 'Pod',
      name: 'a',
      priority: 5,
      node: 'n1',
      labels: { 'x.io/y': 'z' },
      containers: [{ image: 'i' }, { image: 'j' }],
    },
    { kind: 'Pod', name: 'b', priority: 0, containers: [{ image: 'k' }] },
    { kind: 'Pod', name: 'c', priority: 9, containers: [{ image: 'l' }] },
  ],
};
const run = (text) =>
  findResults(parseTemplate(text), LIST)
    .map((values) => values.join(' '))
    .join('');

it.each([
  ['{.items[*].name}', 'a b c'],
  ['{.items[-1].name}|{.items[0:2].name}|{.items[::2].name}', 'c|a b|a c'],
  ['{.items[?(@.node=="n1")].name}|{.items[?(@.node)].name}|{.items[?(@.priority >= 5)].name}', 'a|a|a c'],
  ['{..image}', 'i j k l'],
  ["{.items[*]['name','kind']}", 'a b c Pod Pod Pod'],
  ['{.items[0].labels.x\\.io/y}{.items[0].labels.*}', 'zz'],
  ["{.items[0].labels['x.io/y']}", ''],
  ['{range .items[*]}{range .containers[*]}{.image},{end}{"\\n"}{end}', 'i,j,\nk,\nl,\n'],
  ['{range .absent[*]}a{end}b', 'b'],
  ['{range .items[*]}{.kind}', 'PodPodPodList'],
  ['{.constructor}{.items.length}', ''],
])('evaluates %s', (text, expected) => expect(run(text)).toBe(expected));

it.each([
  ['{.items', 'unclosed action'],
  ['{.items[a]}', 'invalid array index a'],
  ['{\\n}', "unrecognized character in action: U+005C '\\'"],
  ['{"\\q"}', 'unquote string "\\q" error invalid syntax'],
  ['{.items[5]}', 'array index out of bounds: index 5, length 3'],
  ['{.kind[0]}', 'string is not array or slice'],
  ['{.items[?(@.priority=="5")]}', 'incompatible types for comparison'],
  ['{.items[?(@.kind="Pod")]}', 'unrecognized filter operator ='],
  ['{end}', 'not in range, nothing to end'],
])('refuses %s', (text, message) => expect(() => run(text)).toThrow(message));

it('stops a template that multiplies its work', () => {
  expect(() => run(`${'{range $}'.repeat(60)}x`)).toThrow(LimitError);
});

it('fails on any template only with a JsonPathError', () => {
  const piece = fc.constantFrom(...'{}[]().,:*?@"\'\\ -1', 'items', 'range ', 'end', '==', '[?(', '__proto__');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      try {
        run(`{${pieces.join('')}}`);
      } catch (error) {
        expect(error).toBeInstanceOf(JsonPathError);
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});
