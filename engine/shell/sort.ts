import { compareStrings } from '../api/objects.ts';

interface Key {
  readonly first: number;
  readonly last: number;
  /** The key's own letters of `bfnr`, which replace the command's. */
  readonly letters: string;
}

interface SortOptions {
  letters: string;
  separator?: string;
  readonly keys: Key[];
  readonly files: string[];
}

/** Reads options that come one to a word. Gives undefined for any that `sortLines` does not implement. */
export function parseSortOptions(args: readonly string[]): SortOptions | undefined {
  const options: SortOptions = { letters: '', keys: [], files: [] };
  const rest = [...args];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    if (/^-[bfnrsu]$/.test(arg)) options.letters += arg.charAt(1);
    else if (arg === '-t') options.separator = rest.shift();
    else if (arg === '-k') {
      const [, first, before = '', last, after = ''] =
        /^([1-9]\d*)([bfnr]*)(?:,([1-9]\d*)([bfnr]*))?$/.exec(rest.shift() ?? '') ?? [];
      if (!first) return undefined;
      options.keys.push({ first: Number(first), last: Number(last ?? Infinity), letters: before + after });
    } else if (/^-./.test(arg)) return undefined;
    else options.files.push(arg);
  }
  return options;
}

function keyOfLine(line: string, { first, last, letters }: Key, separator: string | undefined): string | number {
  // With no separator, a field includes the blanks before it.
  const fields = line.split(separator ?? /(?<=[^ \t])(?=[ \t])/);
  const whole = fields.slice(first - 1, last).join(separator ?? '');
  if (letters.includes('n')) return Number(/^[ \t]*-?\d*\.?\d+/.exec(whole)?.[0] ?? 0);
  const text = letters.includes('b') ? whole.replace(/^[ \t]+/, '') : whole;
  return letters.includes('f') ? text.replace(/[a-z]+/g, (lower) => lower.toUpperCase()) : text;
}

/** Orders lines as GNU sort does in the C locale. */
export function sortLines(lines: readonly string[], { letters, separator, keys: given }: SortOptions): string[] {
  const keys = (given.length > 0 ? given : [{ first: 1, last: Infinity, letters: '' }]).map((key) => ({
    ...key,
    letters: key.letters || letters,
  }));
  const rows = lines.map((line) => ({ line, values: keys.map((key) => keyOfLine(line, key, separator)) }));
  type Row = (typeof rows)[number];
  const direction = (of: string): number => (of.includes('r') ? -1 : 1);
  const byKeys = (a: Row, b: Row): number => {
    for (const [at, key] of keys.entries()) {
      const [left = '', right = ''] = [a.values[at], b.values[at]];
      if (left !== right) return (left < right ? -1 : 1) * direction(key.letters);
    }
    return 0;
  };
  const isStable = /[su]/.test(letters);
  rows.sort((a, b) => byKeys(a, b) || (isStable ? 0 : compareStrings(a.line, b.line) * direction(letters)));
  const isRepeat = (row: Row, previous: Row | undefined): boolean =>
    letters.includes('u') && previous !== undefined && byKeys(row, previous) === 0;
  return rows.filter((row, at) => !isRepeat(row, rows[at - 1])).map(({ line }) => line);
}
