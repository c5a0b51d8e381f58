import { expect, test } from 'vitest';
import { brokenLinks } from './check-links.ts';

const check = (html) =>
  brokenLinks(
    new Map([
      ['index.html', ''],
      ['a/index.html', html],
      ['b/index.html', '<h2 id="rule">'],
      ['x.js', ''],
    ]),
    '/fork/',
  );

test.each(['../b/', '../b/#rule', '/fork/', '/fork/x.js', 'https://kubernetes.io/', '#'])('%s is accepted', (href) => {
  expect(check(`<a href="${href}">`)).toEqual([]);
});

test.each(['../c/', '../b/#gone', '/b/', '../b', '#rule'])('%s is reported', (href) => {
  expect(check(`<a href="${href}">`)).toEqual([`a/index.html: ${href}`]);
});

test('a script outside the base path is reported', () => {
  expect(check('<script src="/x.js"></script>')).toEqual(['a/index.html: /x.js']);
});
