// Imports run one way: see docs/architecture.md.
import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

/** A part of `engine/` may import from the rows above its own, and not from its neighbours. */
const LAYERS = [
  ['api'],
  ['sim'],
  ['apiserver'],
  ['scheduler', 'custom-scheduler', 'controllers', 'kubelet'],
  ['cluster'],
  ['import', 'race'],
  ['kubectl', 'export'],
  ['explain'],
  ['shell'],
  ['exercise'],
  ['drills'],
  ['cli', 'index.ts'],
];

const partOf = (path: string): string => path.split('/')[1] ?? '';
const layerOf = (path: string): number => LAYERS.findIndex((parts) => parts.includes(partOf(path)));

function mayImport(file: string, specifier: string): boolean {
  if (isBuiltin(specifier)) return partOf(file) === 'cli';
  if (!/^[.#]/.test(specifier)) return true;
  const target = specifier.startsWith('#') ? specifier.slice(1) : posix.join(posix.dirname(file), specifier);
  if (!target.startsWith('engine/')) return target === 'package.json';
  // Every scheduler reports its attempts in one form.
  if (partOf(file) === 'custom-scheduler' && target === 'engine/scheduler/decision.ts') return true;
  return partOf(target) === partOf(file) || layerOf(target) < layerOf(file);
}

const files = readdirSync('engine', { recursive: true, encoding: 'utf8' })
  .map((name) => `engine/${name.replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('.ts') && !path.endsWith('.test.ts'));

test('every part of the engine has a layer', () => {
  expect(new Set(files.map(partOf))).toEqual(new Set(LAYERS.flat()));
});

test('the engine imports only from earlier layers, never from the site, and from Node only in cli/', () => {
  const forbidden = files.flatMap((file) =>
    ts
      .preProcessFile(readFileSync(file, 'utf8'))
      .importedFiles.filter(({ fileName }) => !mayImport(file, fileName))
      .map(({ fileName }) => `${file} imports ${fileName}`),
  );
  expect(forbidden).toEqual([]);
});
