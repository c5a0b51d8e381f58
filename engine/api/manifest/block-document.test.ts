import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NotInBlocks, readBlockDocument, readSimpleDocument } from './block-document.ts';
import { readFlowLine } from './flow-line.ts';
import { parseYaml } from './parse-yaml.ts';
import { ManifestSyntaxError, readDocuments } from './read.ts';
import { toYaml } from './write.ts';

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
      expect(readBlockDocument(toYaml({ items }), parseYaml)).toEqual({ items });
    }),
    RUNS,
  );
});

test('gives what the parser gives for any text, or gives up', () => {
  const line = fc.tuple(
    fc.constantFrom('', '', '', '  ', '  ', '  ', '    ', ' ', '- ', '- ', '  - ', '- - ', '\t'),
    fc.constantFrom('a:', 'a: ', 'b: ', 'b: ', 'c:', 'yes: ', '<<: ', '? ', ': ', '', ''),
    fc.constantFrom(
      ...'|||x|x y|1|"q"|"q|q"|# c|x # c|>|[]|{}|{a: 1}|[1,|2]|x: y|...|-|&n x|*n|.inf|x:|--a=b|-1|-x|---|x '.split(
        '|',
      ),
      '|+',
    ),
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 4 }), (lines) => {
      const text = `top:\n${lines.map((parts) => `${parts.join('')}\n`).join('')}`;
      let value: unknown;
      try {
        value = readBlockDocument(text, parseYaml);
      } catch (error) {
        return error instanceof NotInBlocks || error instanceof ManifestSyntaxError;
      }
      expect(value).toEqual(parseYaml(text));
    }),
    { ...RUNS, numRuns: RUNS.numRuns * 10 },
  );
});

test('reads brackets on one line as the parser does, or gives up', () => {
  const piece = fc.constantFrom(
    ...'[|]|{|}|,|, | |a: |b: |y: |a:|__proto__: |a|1|0x1|1e999|no|5%|--a=b|-1|-|/x|"q"|\'q\'|"a: "|"a":|#|:'.split(
      '|',
    ),
  );
  const value = fc.letrec((tie) => ({
    any: fc.oneof({ maxDepth: 3 }, piece, tie('list'), tie('map')),
    list: fc.array(tie('any'), { maxLength: 3 }).map((items) => `[${items.join(', ')}]`),
    map: fc
      .array(fc.tuple(fc.constantFrom('a: ', 'b: ', 'y: ', '__proto__: ', '"a":', '"y": ', '"1":', ''), tie('any')), {
        maxLength: 2,
      })
      .map((pairs) => `{ ${pairs.map((pair) => pair.join('')).join(',')} }`),
  })).any;
  fc.assert(
    fc.property(fc.array(value, { minLength: 1, maxLength: 2 }), (parts) => {
      const text = `top: ${parts.join('')}\n`;
      const simple = readSimpleDocument(text);
      if (simple !== undefined) expect(simple).toEqual(parseYaml(text));
      const alone = readFlowLine(parts.join(''));
      if (alone !== undefined) expect(alone).toEqual(parseYaml(parts.join('')));
    }),
    { ...RUNS, numRuns: RUNS.numRuns * 10 },
  );
});

test('a JSON patch needs no parser', () => {
  const patch = [{ op: 'add', path: '/spec/tolerations/0/tolerationSeconds', value: 60 }];
  expect(readFlowLine(JSON.stringify(patch))).toEqual(patch);
});

test('an ordinary manifest needs no parser, unless it repeats a key', () => {
  expect(readSimpleDocument('# web\nspec:\n  args:\n    - --v=2\n  limits: { cpu: "1", ids: [1, a] }\n')).toEqual({
    spec: { args: ['--v=2'], limits: { cpu: '1', ids: [1, 'a'] } },
  });
  expect(readSimpleDocument('a: 1\na: 2\n')).toBeUndefined();
  expect(readSimpleDocument('a: { b: 1, b: 2 }\n')).toBeUndefined();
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
