import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { brokenLinks, checkLinks } from './check-links.ts';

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

test.each([
  ['ko', '정리'],
  ['ja', 'まとめ'],
])('the build fails on a page or an anchor that only %s lacks', async (lang, id) => {
  const root = mkdtempSync(join(tmpdir(), 'links-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, lang));
  writeFileSync(join(root, 'index.html'), '<h2 id="recap"></h2>');
  writeFileSync(join(root, 'other.html'), '');
  const build = (href) => {
    writeFileSync(join(root, lang, 'index.html'), `<h2 id="${id}"></h2><a href="${href}"></a>`);
    return checkLinks().hooks['astro:build:done']({ dir: pathToFileURL(root) });
  };
  await expect(build(`#${encodeURIComponent(id)}`)).resolves.toBeUndefined();
  for (const href of ['#recap', 'other.html']) await expect(build(href)).rejects.toThrow(`${lang}/index.html: ${href}`);
});
