import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { languageOfWords } from '#engine/cli/lessons/files.ts';
import { skeletonOf, stamped, translations } from './translations.ts';

const root = mkdtempSync(join(tmpdir(), 'translations-'));
afterAll(() => rmSync(root, { recursive: true }));

function write(path, text) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

test('a translation is missing, then current, and older once its English says something else', () => {
  const korean = () => translations(root).filter(({ path }) => /ko/.test(path));
  const english = "import { a } from './a.ts';\nconst en = { a: 'One' };\n";
  write('lessons/a/en.mdx', '---\ntitle: A\n---\n');
  write('engine/a/english.ts', english);
  write('site/a/strings.ts', english);
  write('site/a/other.ts', english);
  write('lessons/a/ko.mdx', stamped('ko.mdx', '---\ntitle: 가\n---\n', '---\ntitle: A\n---\n'));
  write('site/a/strings.ko.ts', stamped('strings.ko.ts', 'export const ko = {};\n', english));
  write('site/a/strings.ts', `import { b } from './b.ts';\n${english}`);
  expect(korean().map(({ path, state }) => `${path} ${state}`)).toEqual([
    'engine/a/korean.ts missing',
    'lessons/a/ko.mdx current',
    'site/a/strings.ko.ts current',
  ]);
  write('site/a/strings.ts', english.replace('One', 'Two'));
  expect(korean().at(-1).state).toBe('older');
});

test('a quiz that a translation lacks is read in English', async () => {
  write('lessons/a/quizzes.ko.yaml', 'old: {}\n');
  const languageOf = (id, lang) => languageOfWords('quizzes', id, lang, join(root, 'lessons'));
  expect([await languageOf('a/old', 'ko'), await languageOf('a/new', 'ko'), await languageOf('a/old', 'ja')]).toEqual([
    'ko',
    'en',
    'en',
  ]);
});

const pages = translations().filter(({ path, state }) => path.endsWith('.mdx') && state === 'current');

test.each(pages)('$path has the headings and components of its English', ({ path, source }) => {
  expect(skeletonOf(readFileSync(path, 'utf8'))).toEqual(skeletonOf(readFileSync(source, 'utf8')));
});
