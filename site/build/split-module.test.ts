import { expect, it } from 'vitest';
import { splitModule } from './split-module.ts';

const CODE = `
import { join, basename as last } from 'node:path';
const seen = [];
class Refusal extends Error {}
const tail = (path) => last(path);
function rare(path) { seen.push(tail(path)); throw new Refusal(); }
export const SEPARATOR = '/';
export function common(path) {
  try { rare(join(path, 'b')); } catch (error) { return [error instanceof Refusal, seen]; }
}
`;

const urlOf = (code) => `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`;

it('a function takes along what only it uses', () => {
  const { first, later } = splitModule(CODE, './a.js', ['rare']);
  for (const name of ['basename', 'tail']) expect([first.includes(name), later.includes(name)]).toEqual([false, true]);
  expect([first.includes('join'), later.includes('join')]).toEqual([true, false]);
});

it('the halves share their classes and their state', async () => {
  const { first } = splitModule(CODE, './a.js', ['rare']);
  const firstUrl = urlOf(`export const later = {}; const rare = (path) => later.rare(path);\n${first}`);
  const module = await import(firstUrl);
  Object.assign(module.later, await import(urlOf(splitModule(CODE, firstUrl, ['rare']).later)));
  expect(module.common('a')).toEqual([true, ['b']]);
});

it('with no names, the exported functions go and other exports stay', () => {
  const { first, later, names } = splitModule(CODE, './a.js');
  expect(names).toEqual(['common']);
  expect(first).toContain('SEPARATOR');
  expect(first).not.toContain('Refusal');
  expect(later).toContain('function rare');
});

it('refuses a name that is not a function of the module', () => {
  expect(() => splitModule(CODE, './a.js', ['rare', 'SEPARATOR'])).toThrow('./a.js has no function SEPARATOR');
  expect(() => splitModule('export const a = 1;', './a.js')).toThrow('./a.js has no function');
});
