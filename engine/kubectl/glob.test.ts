import { expect, it } from 'vitest';
import { glob } from './glob.ts';
import { memoryFiles } from './memory-files.ts';

const paths = ['a.yaml', 'app/a1.yaml', 'app/b2.yaml', 'app/b.yml', 'web/c.yaml', `${'a'.repeat(200)}.txt`];
const files = memoryFiles(new Map(paths.map((path) => [path, ''])));

it.each([
  ['*.yaml', ['a.yaml']],
  ['./app/*.yaml', ['app/a1.yaml', 'app/b2.yaml']],
  ['*/?.y*ml', ['app/b.yml', 'web/c.yaml']],
  ['app/[a-b][^1].yaml', ['app/b2.yaml']],
  ['app/\\*.yaml', []],
  ['nope/*', []],
  [`${'*a'.repeat(50)}b`, []],
])('expands %s', async (pattern, found) => expect(await glob(files, pattern)).toEqual(found));
