import { type JsonObject, setKey } from './json.ts';
import { resolvePlain } from './scalars.ts';

/** A key with its colon, a bracket, a comma, or a scalar with no space, colon or escape unless it is quoted. */
const TOKEN = / *(\w[\w./-]*: |"[\w./-]+":|[[\]{},]|"[^"\\]*"|'[^']*'|(?:[\w/]|--?\w)[\w./%=-]*)/y;
const LONGEST_LINE = 500;
export const MAX_NESTING = 4;

function keyIn(token: string): string | undefined {
  if (token.endsWith('":')) return token.slice(1, -2);
  const key = token.slice(0, -2);
  return token.endsWith(': ') && resolvePlain(key) === key ? key : undefined;
}

/** The value of `{ app: web }` or `[a, "b"]`, or undefined if it takes a parser to say. */
export function readFlowLine(text: string): unknown {
  if (text.length > LONGEST_LINE || !/^[[{]/.test(text)) return undefined;
  let at = 0;

  function next(): string {
    TOKEN.lastIndex = at;
    const token = TOKEN.exec(text)?.[1] ?? '';
    if (token) at = TOKEN.lastIndex;
    return token;
  }

  /** Whether all that comes before `close` could be read. */
  function each(close: string, read: (token: string) => boolean): boolean {
    let token = next();
    while (token !== close) {
      if (!read(token)) return false;
      token = next();
      if (token === ',') token = next();
      else if (token !== close) return false;
    }
    return true;
  }

  function value(token: string, depth: number): unknown {
    if (depth > MAX_NESTING) return undefined;
    if (token === '[') {
      const items: unknown[] = [];
      const isRead = each(']', (first) => {
        items.push(value(first, depth + 1));
        return items.at(-1) !== undefined;
      });
      return isRead ? items : undefined;
    }
    if (token === '{') {
      const object: JsonObject = {};
      const isRead = each('}', (first) => {
        const key = keyIn(first);
        if (key === undefined || Object.hasOwn(object, key)) return false;
        setKey(object, key, value(next(), depth + 1));
        return object[key] !== undefined;
      });
      return isRead ? object : undefined;
    }
    if (/["']$/.test(token)) return token.slice(1, -1);
    return /^[\w/-][^ ]*$/.test(token) ? resolvePlain(token) : undefined;
  }

  const result = value(next(), 0);
  return at === text.length ? result : undefined;
}
