import { isJsonObject, type JsonObject } from './json.ts';
import { resolvePlain } from './scalars.ts';

/** A line is folded at the first space past this column. */
const WIDTH = 80;
const LONGEST_SIMPLE_KEY = 128;

const UNPRINTABLE = /[^\n -~\u00a0-\ud7ff\ue000-\ufefe\uff00-\ufffd]/u;
const LOOKS_LIKE_SYNTAX = /^(?:---|\.\.\.|[-?:](?: |$)|[ #,[\]{}&*!|>'"%@`])|:(?: |$)| #| $|[\u2028\u2029]/;
const SEXAGESIMAL = /^[-+]?\d[\d_]*(?::[0-5]?\d)+(?:\.[\d_]*)?$/;
const TIMESTAMP =
  /^\d{4}-\d\d?-\d\d?(?:[Tt]\d\d?:\d\d?:\d\d?(?:\.\d+)?(?:Z|[-+]\d\d:\d\d)| \d\d?:\d\d?:\d\d?(?:\.\d+)?)?$/;
const NEEDS_ESCAPE = new RegExp(`${UNPRINTABLE.source}|["\\\\\\n\\u2028\\u2029]`, 'gu');
const ESCAPED = '\0\x07\b\t\n\v\f\r\x1b"\\\x85\u2028\u2029';
const ESCAPE_LETTERS = '0abtnvfre"\\NLP';

/** A JSON value as `kubectl -o yaml` prints it. Fields set to `undefined` are left out. */
export function toYaml(value: unknown): string {
  return `${node(value, 0, 0)}\n`;
}

/** Writes a value that starts at `column`; its further lines start at `indent`. */
function node(value: unknown, indent: number, column: number): string {
  if (typeof value === 'string') return string(value, indent || 2, column);
  if (typeof value === 'number') return number(value);
  if (Array.isArray(value)) {
    return value.map((item) => `- ${node(item, indent + 2, indent + 2)}`).join(newline(indent)) || '[]';
  }
  if (!isJsonObject(value)) return String(value ?? null);
  const keys = definedKeys(value).sort(compareKeys);
  return keys.map((key) => entry(key, value[key], indent)).join(newline(indent)) || '{}';
}

function entry(key: string, value: unknown, indent: number): string {
  const inner = indent + 2;
  if (key.length > LONGEST_SIMPLE_KEY || key.includes('\n')) {
    return `? ${string(key, inner, inner)}${newline(indent)}: ${node(value, inner, inner)}`;
  }
  const label = `${string(key, inner, Number.NEGATIVE_INFINITY)}:`;
  if (Array.isArray(value) && value.length > 0) return label + newline(indent) + node(value, indent, indent);
  if (isJsonObject(value) && definedKeys(value).length > 0) return label + newline(inner) + node(value, inner, inner);
  return `${label} ${node(value, inner, indent + label.length + 1)}`;
}

function definedKeys(object: JsonObject): string[] {
  return Object.keys(object).filter((key) => object[key] !== undefined);
}

function newline(indent: number): string {
  return `\n${' '.repeat(indent)}`;
}

function number(value: number): string {
  const size = Math.abs(value);
  const isPositional = Number.isInteger(value) ? size < 2 ** 64 : size >= 1e-4 && size < 1e6;
  return isPositional ? String(value) : value.toExponential().replace(/(?<=e[-+])\d$/, '0$&');
}

function string(text: string, indent: number, column: number): string {
  const isMultiline = text.includes('\n');
  const isMisread = isMultiline
    ? / \n| $/.test(text)
    : resolvePlain(text) !== text || SEXAGESIMAL.test(text) || TIMESTAMP.test(text);
  if (isMisread || UNPRINTABLE.test(text)) return fold(`"${text.replace(NEEDS_ESCAPE, escapeOf)}"`, indent, column);
  if (isMultiline) return literalBlock(text, indent);
  return fold(LOOKS_LIKE_SYNTAX.test(text) ? `'${text.replaceAll("'", "''")}'` : text, indent, column);
}

function escapeOf(character: string): string {
  const letter = ESCAPE_LETTERS[ESCAPED.indexOf(character)];
  if (letter) return `\\${letter}`;
  const hex = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
  if (hex.length <= 2) return `\\x${hex.padStart(2, '0')}`;
  return hex.length <= 4 ? `\\u${hex.padStart(4, '0')}` : `\\U${hex.padStart(8, '0')}`;
}

function literalBlock(text: string, indent: number): string {
  const indentHint = /^[ \n]/.test(text) ? '2' : '';
  const chomping = !text.endsWith('\n') ? '-' : text === '\n' || text.endsWith('\n\n') ? '+' : '';
  const lines = text.replace(/\n$/, '').split('\n');
  return `|${indentHint}${chomping}${lines.map((line) => (line ? newline(indent) + line : '\n')).join('')}`;
}

/** Only double quotes can break within a run of spaces, by escaping the next one. */
function fold(text: string, indent: number, start: number): string {
  if (start + text.length <= WIDTH) return text;
  const quote = /^["']/.exec(text)?.[0] ?? '';
  let column = start;
  let folded = '';
  for (let at = 0; at < text.length; at++) {
    const isInside = at > quote.length && at < text.length - 1 - quote.length;
    const isRun = text[at + 1] === ' ';
    if (text[at] === ' ' && text[at - 1] !== ' ' && column > WIDTH && isInside && (quote === '"' || !isRun)) {
      folded += newline(indent) + (isRun ? '\\' : '');
      column = indent + (isRun ? 1 : 0);
    } else {
      folded += text[at];
      column++;
    }
  }
  return folded;
}

/** go-yaml's order: letters come after all else, and runs of digits compare as numbers. */
function compareKeys(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  if (at === a.length || at === b.length) return a.length - b.length;
  const byCode = a.charCodeAt(at) - b.charCodeAt(at);
  const [aIsLetter, bIsLetter] = [/\p{L}/u.test(a.charAt(at)), /\p{L}/u.test(b.charAt(at))];
  if (aIsLetter || bIsLetter) return Number(aIsLetter) - Number(bIsLetter) || byCode;
  // After a digit other than zero, a zero is no longer a leading one.
  const lead = /[1-9]0*$/.test(a.slice(0, at)) ? '1' : '0';
  const digits = (key: string): string => lead + (/^\d*/.exec(key.slice(at))?.[0] ?? '');
  return Number(digits(a)) - Number(digits(b)) || digits(a).length - digits(b).length || byCode;
}
