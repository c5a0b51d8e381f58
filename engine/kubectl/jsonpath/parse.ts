// client-go's dialect of JSONPath: text with {actions} in it.
import { KubectlError } from '../errors.ts';
import { unquote } from './go-values.ts';

export class JsonPathError extends KubectlError {}

export type Step =
  | { readonly type: 'text'; readonly value: string }
  | { readonly type: 'literal'; readonly value: number | boolean }
  | { readonly type: 'field' | 'identifier'; readonly name: string }
  | { readonly type: 'wildcard' | 'recursive' }
  | { readonly type: 'slice'; readonly start: number; readonly end?: number; readonly stride?: number }
  | { readonly type: 'union'; readonly paths: readonly Path[] }
  | { readonly type: 'filter'; readonly left: Path; readonly operator?: string; readonly right: Path };

export type Path = readonly Step[];
/** Each piece of text and each action, in order. */
export type Template = readonly Path[];

/** Far above any real template, and low enough to bound the nesting of ranges and filters. */
const MAX_TEMPLATE_LENGTH = 10_000;

const FIELD = /(?:\\.?|[^ \t\r\n.,[\]$@{}\\])*/sy;
const IDENTIFIER = /[\p{L}\p{Nd}_][^ \t\r\n.,[\]$@{}]*/uy;

function fail(message: string): never {
  throw new JsonPathError(message);
}

function parsePath(text: string): Path {
  return parseTemplate(`{${text}}`)[0] ?? [];
}

function parseBrackets(text: string): Path {
  if (text.includes(','))
    return [{ type: 'union', paths: text.split(',').map((part) => parsePath(`[${part.trim()}]`)) }];
  // A quoted key is read as a path, so its dots still need escaping.
  if (/^'[^']*'$/.test(text)) return parsePath(`.${text.slice(1, -1)}`);
  const match = /^(-?\d*)(?::(-?\d*))?(?::(-?\d*))?$/.exec(text === '*' ? ':' : text);
  if (!match) fail(`invalid array index ${text}`);
  const [start = 0, end, stride] = match.slice(1).map((part) => {
    if (part && !Number.isSafeInteger(Number(part))) fail(`array index ${part} is not a number`);
    return part ? Number(part) : undefined;
  });
  const isIndex = match[2] === undefined;
  return [{ type: 'slice', start, end: isIndex ? start + 1 || undefined : end, stride }];
}

function parseFilter(text: string): Step {
  const [, left = text, operator, right = ''] = /^([^!<>=]+)([!<>=]+)(.+)$/.exec(text) ?? [];
  return { type: 'filter', left: parsePath(left), operator, right: parsePath(right) };
}

class Scanner {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** The next character, or undefined at the end. */
  get next(): string | undefined {
    const [character] = this.#text.slice(this.#at, this.#at + 2);
    return character;
  }

  /** Consumes a match of a sticky pattern. */
  take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#text)?.[0];
    this.#at += match?.length ?? 0;
    return match;
  }
}

function readField(scanner: Scanner): Step {
  const name = scanner.take(FIELD) ?? '';
  return name === '*' ? { type: 'wildcard' } : { type: 'field', name: name.replaceAll('\\', '') };
}

function readSteps(scanner: Scanner, previous: Step | undefined): Path {
  if (scanner.take(/[ @$]/y)) return [];
  if (scanner.take(/\[\?\(/y)) {
    const body = scanner.take(/[^"')\n]*(?:(["']).*?(?<!\\)\1[^)\n]*)?\)/y) ?? fail('unterminated filter');
    return scanner.take(/]/y) ? [parseFilter(body.slice(0, -1))] : fail('unclosed array expect ]');
  }
  if (scanner.take(/\.\./y)) {
    if (previous?.type === 'recursive') fail('invalid multiple recursive descent');
    return /[\p{L}\p{Nd}_]/u.test(scanner.next ?? '')
      ? [{ type: 'recursive' }, readField(scanner)]
      : [{ type: 'recursive' }];
  }
  if (scanner.take(/\./y)) return [readField(scanner)];
  if (scanner.take(/\[/y))
    return parseBrackets((scanner.take(/[^\]\n]*]/y) ?? fail('unterminated array')).slice(0, -1));
  const next = scanner.next ?? '\n';
  if (next === '"' || next === "'") {
    const literal = scanner.take(/(["']).*?(?<!\\)\1/y) ?? fail('unterminated quoted string');
    return [{ type: 'text', value: unquote(literal, () => fail(`unquote string ${literal} error invalid syntax`)) }];
  }
  const number = scanner.take(/[-+\d][\d.]*/y);
  if (number)
    return Number.isNaN(Number(number))
      ? fail(`cannot parse number ${number}`)
      : [{ type: 'literal', value: Number(number) }];
  const name = scanner.take(IDENTIFIER);
  if (name === 'true' || name === 'false') return [{ type: 'literal', value: name === 'true' }];
  if (name) return [{ type: 'identifier', name }];
  if (next === '\n' || next === '\r') fail('unclosed action');
  const code = next.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  return fail(`unrecognized character in action: U+${code}${/[\p{C}\p{Z}]/u.test(next) ? '' : ` '${next}'`}`);
}

export function parseTemplate(text: string): Template {
  if (text.length > MAX_TEMPLATE_LENGTH) fail(`templates over ${MAX_TEMPLATE_LENGTH} characters are not simulated`);
  const scanner = new Scanner(text);
  const template: Path[] = [];
  while (scanner.next !== undefined) {
    const path: Step[] = [];
    if (scanner.take(/\{/y)) while (!scanner.take(/}/y)) path.push(...readSteps(scanner, path.at(-1)));
    else path.push({ type: 'text', value: scanner.take(/[^{]+/y) ?? '' });
    template.push(path);
  }
  return template;
}

/** The looser form that columns, `--sort-by` and `wait` take, in which the braces and the first dot are optional. */
export function relaxPath(text: string): string {
  if (text === '') return text;
  const [, braced, bare] = /^\{\.?([^{}]+)\}$|^\.?([^{}]+)$/.exec(text) ?? [];
  if (braced ?? bare) return `{.${braced ?? bare}}`;
  return fail(
    "unexpected path string, expected a 'name1.name2' or '.name1.name2' or '{name1.name2}' or '{.name1.name2}'",
  );
}
