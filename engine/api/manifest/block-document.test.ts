import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NotInBlocks, readBlockDocument } from './block-document.ts';
import { ManifestSyntaxError, readDocuments } from './read.ts';
import { toYaml } from './write.ts';
import { readYamlDocument } from './yaml-document.ts';

const RUNS = { seed: 1, numRuns: Number(process.env.RUNS ?? 100) };

test('reads all that kubectl prints', () => {
  const key = fc.oneof(fc.stringMatching(/^[a-z][\w./:-]*$/), fc.constantFrom('__proto__', '.', 'k:{"a":1}', 'a b'));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(fc.string(), fc.integer(), fc.boolean(), fc.lorem({ maxCount: 40 }), fc.constant('a\n  # b\n\n')),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value'), { maxKeys: 4 }),
    ),
  }));
  fc.assert(
    fc.property(value, (items) => {
      expect(readBlockDocument(toYaml({ items }), readYamlDocument)).toEqual({ items });
    }),
    RUNS,
  );
});

test('gives what the parser gives for any text, or gives up', () => {
  const line = fc.tuple(
    fc.constantFrom('', '', '', '  ', '  ', '  ', '    ', ' ', '- ', '- ', '  - ', '- - ', '\t'),
    fc.constantFrom('a:', 'a: ', 'b: ', 'b: ', 'c:', 'yes: ', '<<: ', '? ', ': ', '', ''),
    fc.constantFrom(
      ...'|||x|x y|1|"q"|"q|q"|# c|x # c|>|[]|{}|{a: 1}|[1,|2]|x: y|...|-|&n x|*n|.inf|x:'.split('|'),
      '|+',
    ),
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 4 }), (lines) => {
      const text = `top:\n${lines.map((parts) => `${parts.join('')}\n`).join('')}`;
      let value: unknown;
      try {
        value = readBlockDocument(text, readYamlDocument);
      } catch (error) {
        return error instanceof NotInBlocks || error instanceof ManifestSyntaxError;
      }
      expect(value).toEqual(readYamlDocument(text));
    }),
    { ...RUNS, numRuns: RUNS.numRuns * 10 },
  );
});

const items = (count, name = 'web') => `items:\n${`- metadata:\n    name: ${name}\n`.repeat(count)}`;

test('a List too large for the parser is read', () => {
  expect(readDocuments(items(10_000, 'x'.repeat(1100)))[0].items).toHaveLength(10_000);
});

test('a large document keeps its aliases, and the line of its fault', () => {
  expect(readDocuments(`a: &a 1\n${items(4000)}b: *a\n`)[0].b).toBe(1);
  expect(() => readDocuments(`${items(4000)}a: b: c\n`)).toThrow('line 8002: mapping values are not allowed');
});

test('aliases of one long string are limited too', () => {
  expect(() => readDocuments(`a: &a ${'x'.repeat(50_000)}\nb: [${'*a,'.repeat(300)}]`)).toThrow('excessive aliasing');
});
