import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatSelector, parseSelector, SelectorError } from './selector-syntax.ts';

describe('parseSelector', () => {
  it.each([
    ['', []],
    ['app', [{ key: 'app', operator: 'Exists' }]],
    ['!app', [{ key: 'app', operator: 'DoesNotExist' }]],
    ['app=', [{ key: 'app', operator: 'In', values: [''] }]],
    ['app == in', [{ key: 'app', operator: 'In', values: ['in'] }]],
    ['a/b notin (y, x,y)', [{ key: 'a/b', operator: 'NotIn', values: ['x', 'y'] }]],
    ['a in ()', [{ key: 'a', operator: 'In', values: [''] }]],
    ['a in (x,,y)', [{ key: 'a', operator: 'In', values: ['', 'x', 'y'] }]],
    [
      'b!=1,a>2',
      [
        { key: 'b', operator: 'NotIn', values: ['1'] },
        { key: 'a', operator: 'Gt', values: ['2'] },
      ],
    ],
  ])('reads %j', (text, requirements) => expect(parseSelector(text)).toEqual(requirements));

  it.each([
    ['app in web', "unable to parse requirement: found 'web' expected: '('"],
    ['app in (a', "unable to parse requirement: found '', expected: ',' or ')'"],
    ['app in (a,,)', "unable to parse requirement: found ')', expected: ',', or identifier"],
    ['app=a b', "found 'b', expected: ',' or 'end of string'"],
    ['app,', "found '', expected: identifier after ','"],
    ['a b', "unable to parse requirement: found 'b', expected: in, notin, =, ==, !=, gt, lt"],
    ['!a=b', "found '=', expected: ',' or 'end of string'"],
    ['a:b', 'unable to parse requirement: <nil>: Invalid value: "a:b": name part must consist of'],
    ['a>x', `values[0]: Invalid value: "x": for 'Gt', 'Lt' operators, the value must be an integer`],
  ])('refuses %j as the API server does', (text, message) => expect(() => parseSelector(text)).toThrow(message));

  it('either refuses any text or reads it as something that formats and reads back the same', () => {
    const token = fc.constantFrom(
      'a',
      'b',
      '1',
      ' in ',
      ' notin ',
      '=',
      '!=',
      '!',
      '(',
      ')',
      ',',
      '>',
      ' ',
      '__proto__',
    );
    const format = (text) => formatSelector({ matchExpressions: parseSelector(text) });
    fc.assert(
      fc.property(fc.array(token, { maxLength: 7 }), (tokens) => {
        let formatted = '';
        try {
          formatted = format(tokens.join(''));
        } catch (error) {
          expect(error).toBeInstanceOf(SelectorError);
        }
        expect(format(formatted)).toBe(formatted);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

it('formats a selector in key order', () => {
  const matchExpressions = [
    { key: 'a', operator: 'In', values: ['c', 'b'] },
    { key: 'm', operator: 'DoesNotExist' },
  ];
  expect(formatSelector({ matchLabels: { z: '1', a: 'b' }, matchExpressions })).toBe('a=b,a in (b,c),!m,z=1');
});
