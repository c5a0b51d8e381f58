// The yaml library needs minutes and gigabytes for the dump of a large cluster. This walks the layout that
// `kubectl get -o yaml` prints, a line at a time, and hands over each entry that is not a value on one line.
import { MAX_DEPTH } from './errors.ts';
import { MAX_NESTING, readFlowLine } from './flow-line.ts';
import { isJsonObject, type JsonObject, setKey } from './json.ts';
import { resolvePlain } from './scalars.ts';

const KEY = /([\w.][^\s#]{0,500}):(?: |$)/y;
const PLAIN = /^(?:[\w/.]|--?\w)(?:[^\s:]|:(?=\S)| (?=[^\s#]))*$/;
const QUOTED = /^(?:"[^"\\]*"|'[^']*')$/;
const LONGEST_PLAIN = 10_000;

/** The text cannot be read a piece at a time. */
export class NotInBlocks extends Error {}

/** The value of a text that is whole on its line, or undefined if that takes a parser. */
function simpleValue(text: string): unknown {
  if (text === '{}') return {};
  if (text === '[]') return [];
  if (text[0] === '{' || text[0] === '[') return readFlowLine(text);
  if (QUOTED.test(text)) return text.slice(1, -1);
  const value = text.length < LONGEST_PLAIN && PLAIN.test(text) ? resolvePlain(text) : undefined;
  return typeof value === 'number' && !Number.isFinite(value) ? undefined : value;
}

/** `parse` reads any YAML. Throws `NotInBlocks`, or what `parse` throws, unless the result is that of `parse(text)`. */
export function readBlockDocument(text: string, parse: (text: string) => unknown): unknown {
  const lines = text.replace(/\n$/, '').split('\n');
  /** The column of each line's first character, or -1 for a blank line or a comment. */
  const indents = Int32Array.from(lines, (line) => {
    const indent = line.search(/[^ ]/);
    return line[indent] === '#' ? -1 : indent;
  });
  const indentOf = (at: number): number => indents[at] ?? -1;
  const isItem = (at: number, column: number): boolean => lines[at]?.startsWith('- ', column) ?? false;
  let row = nextRow(-1);

  function nextRow(after: number): number {
    let at = after + 1;
    while (indents[at] === -1) at++;
    return at;
  }

  function keyAt(at: number, column: number): string | undefined {
    KEY.lastIndex = column;
    const key = KEY.exec(lines[at] ?? '')?.[1];
    return key !== undefined && resolvePlain(key) === key ? key : undefined;
  }

  /** Parses the entry or item that starts at `column`, as a collection of one. */
  function handOver(column: number): unknown {
    const [first, isEntry] = [row, !isItem(row, column)];
    do row = nextRow(row);
    while (indentOf(row) > column || (isEntry && indentOf(row) === column && isItem(row, column)));
    const head = ' '.repeat(column) + lines[first]?.slice(column);
    return parse(`${[head, ...lines.slice(first + 1, row)].join('\n')}\n`);
  }

  /** Takes the value that starts at `start`, unless it goes on below. */
  function leaf(column: number, start: number): unknown {
    const value = indentOf(nextRow(row)) > column ? undefined : simpleValue(lines[row]?.slice(start) ?? '');
    if (value !== undefined) row = nextRow(row);
    return value;
  }

  function sequence(column: number, depth: number): unknown[] {
    const items: unknown[] = [];
    do {
      const item = keyAt(row, column + 2) ? mapping(column + 2, depth + 1) : leaf(column, column + 2);
      items.push(...(item === undefined ? (handOver(column) as unknown[]) : [item]));
    } while (indentOf(row) === column && isItem(row, column));
    return items;
  }

  function valueFor(key: string, column: number, depth: number): unknown {
    const start = column + key.length + 2;
    if (start <= (lines[row]?.length ?? 0)) return leaf(column, start);
    const below = nextRow(row);
    const indent = indentOf(below);
    const isSequence = indent >= column && isItem(below, indent);
    if (!isSequence && !(indent > column && keyAt(below, indent))) return undefined;
    row = below;
    return (isSequence ? sequence : mapping)(indent, depth + 1);
  }

  function mapping(column: number, depth: number): JsonObject {
    if (depth > MAX_DEPTH - 2 * MAX_NESTING) throw new NotInBlocks();
    const object: JsonObject = {};
    do {
      const key = keyAt(row, column);
      // A repeated key goes to the parser, so that what is read without one is known to have none.
      const value = key && !Object.hasOwn(object, key) ? valueFor(key, column, depth) : undefined;
      if (key && value !== undefined) setKey(object, key, value);
      else {
        // Alone, these would pass for a mapping, or for the value of a key that is not there.
        if (/[{:?&!]/.test(lines[row]?.charAt(column) ?? '')) throw new NotInBlocks();
        const entry = handOver(column);
        if (!isJsonObject(entry) || Object.keys(entry).length !== 1) throw new NotInBlocks();
        for (const [name, field] of Object.entries(entry)) setKey(object, name, field);
      }
    } while (indentOf(row) === column);
    return object;
  }

  if (!keyAt(row, indentOf(row))) throw new NotInBlocks();
  const document = mapping(indentOf(row), 0);
  if (row < lines.length) throw new NotInBlocks();
  return document;
}

/** The document, if it can be read with no parser at all, as most manifests can. Otherwise undefined. */
export function readSimpleDocument(text: string): unknown {
  try {
    return readBlockDocument(text, () => {
      throw new NotInBlocks();
    });
  } catch (error) {
    if (error instanceof NotInBlocks) return undefined;
    throw error;
  }
}
