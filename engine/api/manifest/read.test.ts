import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findJsonFault } from './json-syntax.ts';
import { eachDocument, ManifestSyntaxError, readDocuments } from './read.ts';

const HEAD = 'apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\n';
const SPEC = 'spec:\n  containers:\n  - name: c\n    image: nginx\n';

function errorOf(text) {
  try {
    readDocuments(text);
  } catch (error) {
    return error;
  }
}

describe('scalars', () => {
  it.each([
    ['yes', true],
    ['N', false],
    ['"yes"', 'yes'],
    ['"a"# comment', 'a'],
    ['!!str 1', '1'],
    ['~', null],
    ['0644', 420],
    ['0x1f', 31],
    ['08', 8],
    ['1_000', 1000],
    ['1e3', 1000],
    ['1:30', '1:30'],
    ['2024-01-01', '2024-01-01'],
    ['100m', '100m'],
    ['|\n  1', '1\n'],
  ])('reads %j as %j', (text, value) => {
    expect(readDocuments(`a: ${text}`)).toEqual([{ a: value }]);
  });

  it('turns keys into strings after resolving them', () => {
    expect(readDocuments('on: a\n1: b')).toEqual([{ true: 'a', 1: 'b' }]);
  });
});

describe('documents', () => {
  it('skips empty ones', () => {
    expect(readDocuments('---\n# c\n---\na: 1\r\n--- # c\nb: 2\n---\n')).toEqual([{ a: 1 }, { b: 2 }]);
  });

  it('reads a stream of JSON values, and YAML that only starts like JSON', () => {
    expect(readDocuments('{"a":"}"} {"b":2}\n{"c":3}')).toEqual([{ a: '}' }, { b: 2 }, { c: 3 }]);
    expect(readDocuments('{"a":1}\n---\n{b: 2,}')).toEqual([{ a: 1 }, { b: 2 }]);
  });

  it('gives those that come before a syntax error', () => {
    const documents = eachDocument('a: 1\n---\nb: c: d');
    expect(documents.next().value).toEqual({ a: 1 });
    expect(() => documents.next()).toThrow(ManifestSyntaxError);
  });

  it('lets the later of two equal keys win, even if a merge brings it', () => {
    expect(readDocuments('a: 1\na: 2')).toEqual([{ a: 2 }]);
    expect(readDocuments('a: &x {p: 1, q: 1}\nb: {p: 2, <<: *x, q: 3}')[0].b).toEqual({ p: 1, q: 3 });
  });

  it('accepts brackets and quotes whose later lines are not indented', () => {
    expect(readDocuments('a:\n  b: [\n  x,\ny]\n  c: "p\nq"')).toEqual([{ a: { b: ['x', true], c: 'p q' } }]);
  });

  it('keeps __proto__ as a key', () => {
    expect(Object.keys(readDocuments('__proto__: {a: 1}')[0])).toEqual(['__proto__']);
  });
});

describe('syntax errors', () => {
  it.each([
    ['a key too deep', `${HEAD}   labels: {}\n`, 'line 5: mapping values are not allowed in this context'],
    ['a key too shallow', `${HEAD} x: y\n`, 'line 4: did not find expected key'],
    ['a second document', `${HEAD}${SPEC}---\n${HEAD} x: y\n`, 'line 4: did not find expected key'],
    ['a leading separator', `---\n${HEAD} x: y\n`, 'line 5: did not find expected key'],
    ['a tab after a value', `${HEAD}\tlabels:\n`, 'line 5: found a tab character that violates indentation'],
    ['a tab after a key', `${HEAD}spec:\n\ta: b\n`, 'line 6: found character that cannot start any token'],
    ['a missing colon', `${HEAD}${SPEC}EOF\n`, "line 10: could not find expected ':'"],
    ['an unclosed quote', `${HEAD}  x: 'a\n${SPEC}`, 'line 10: found unexpected end of stream'],
    ['an unclosed bracket', `${HEAD}  x: [a\n${SPEC}`, "line 5: did not find expected ',' or ']'"],
    ['a fault on the first line', 'a: b: c', 'mapping values are not allowed in this context'],
    ['a shell prompt', `$ cat a\n${HEAD}`, 'line 2: mapping values are not allowed in this context'],
    ['an unknown anchor', 'a: *foo', "unknown anchor 'foo' referenced"],
  ])('words %s as kubectl does', (_, text, problem) => {
    expect(errorOf(text).message).toBe(`error converting YAML to JSON: yaml: ${problem}`);
  });

  it('also gives the line in the whole file', () => {
    expect(errorOf(`${HEAD}${SPEC}---\n${HEAD} x: y\n`)).toMatchObject({
      message: expect.stringContaining('line 4:'),
      fileLine: 14,
    });
  });

  it.each([
    ['{"a":1\n', 'unexpected EOF'],
    ['{"kind":"Pod" "a"::}}', `json: offset 15: invalid character '"' after object key:value pair`],
    ['a: 1\n--- x\n', 'invalid Yaml document separator: x'],
  ])('refuses %j', (text, message) => {
    expect(errorOf(text).message).toBe(message);
  });

  it('refuses runaway aliases and nesting', () => {
    const levels = Array.from({ length: 12 }, (_, n) => `k${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`);
    expect(errorOf(`k0: &a0 x\n${levels.join('\n')}`).message).toContain('excessive aliasing');
    expect(errorOf('a: &a [*a]').message).toContain('contains itself');
    expect(errorOf(`a: ${'['.repeat(100_000)}`).message).toContain('nesting deeper');
    expect(errorOf('{"a":'.repeat(100_000)).message).toContain('nesting deeper');
  });

  it('answers any text with documents or a syntax error', () => {
    const pieces = [...'a1 \n\t:-?,[]{}"\'\\#|>&*!%', ': ', '- ', '\n  ', '---', '...', '<<'];
    const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' }).map((list) => list.join(''));
    fc.assert(
      fc.property(texts, (text) => {
        expect(errorOf(text) ?? new ManifestSyntaxError('')).toBeInstanceOf(ManifestSyntaxError);
        expect(findJsonFault(text).offset).toBeLessThanOrEqual(text.length + 1);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
