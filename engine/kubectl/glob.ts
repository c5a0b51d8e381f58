import { compareStrings } from '../api/objects.ts';
import type { Files } from './host.ts';

/** `*`, `?`, a class such as `[a-c]` or `[^x]`, or one character, which a backslash makes plain. */
const PIECE = /\[\^?[^\]]+\]|\\?./gsu;

function accepts(piece: string, character: string): boolean {
  const [, negated, members] = /^\[(\^?)(.+)\]$/s.exec(piece) ?? [];
  if (!members) return piece === '?' || piece.replace(/^\\/, '') === character;
  const ranges = [...members.matchAll(/(.)(?:-(.))?/gsu)];
  return ranges.some(([, low = '', high = low]) => low <= character && character <= high) !== Boolean(negated);
}

/** Follows every way of matching at once, since a regular expression with many stars can backtrack without end. */
function matches(pattern: string, name: string): boolean {
  const characters = [...name];
  let reached = [true, ...characters.map(() => false)];
  for (const piece of pattern.match(PIECE) ?? []) {
    const first = reached.indexOf(true);
    if (first < 0) return false;
    reached = reached.map((_, at, before) =>
      piece === '*' ? at >= first : before[at - 1] === true && accepts(piece, characters[at - 1] ?? ''),
    );
  }
  return reached.at(-1) === true;
}

/** Go's filepath.Glob, which kubectl tries on a path that does not exist, as in `-f 'app/*.yaml'`. */
export async function glob(files: Files, pattern: string): Promise<string[]> {
  if (!/[*?[]/.test(pattern)) return (await files.typeOf(pattern)) ? [pattern] : [];
  const at = pattern.lastIndexOf('/');
  const paths: string[] = [];
  for (const folder of at <= 0 ? [pattern.slice(0, at + 1)] : await glob(files, pattern.slice(0, at))) {
    if ((await files.typeOf(folder || '.')) !== 'directory') continue;
    const names = (await files.list(folder || '.')).filter((name) => matches(pattern.slice(at + 1), name));
    paths.push(
      ...names.sort(compareStrings).map((name) => (folder.replace(/[^/]$/, '$&/') + name).replace(/^\.\//, '')),
    );
  }
  return paths;
}
