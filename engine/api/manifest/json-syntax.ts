export interface JsonFault {
  readonly problem: string;
  /** The position of the offending character, from 1. It is past the text's end if the text stops short. */
  readonly offset: number;
}

const VALUE = 'looking for beginning of value';
const KEY = 'looking for beginning of object key string';
const COLON = 'after object key';

/** Why `JSON.parse` refused a text, in Go's words, which unlike JavaScript's are the same in every browser. */
export function findJsonFault(text: string): JsonFault {
  const closers: string[] = [];
  let at = 0;
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    const match = pattern.exec(text)?.[0];
    at += match?.length ?? 0;
    return match;
  };
  const fault = (place: string): JsonFault => {
    const shown = text[at] === "'" ? "\\'" : text[at] === '"' ? '"' : JSON.stringify(text.charAt(at)).slice(1, -1);
    const problem = at < text.length ? `invalid character '${shown}' ${place}` : 'unexpected end of JSON input';
    return { problem, offset: at + 1 };
  };
  const afterValue = (): string =>
    closers.length === 0
      ? 'after top-level value'
      : `after ${closers.at(-1) === '}' ? 'object key:value pair' : 'array element'}`;

  for (let state = VALUE; ; ) {
    take(/[ \t\r\n]*/y);
    if (state === COLON) {
      if (!take(/:/y)) return fault(state);
      state = VALUE;
    } else if (state !== KEY && state !== VALUE) {
      const closer = closers.at(-1);
      if (closer && take(/,/y)) state = closer === '}' ? KEY : VALUE;
      else if (!closer || text[at] !== closer) return fault(state);
      else {
        at++;
        closers.pop();
        state = afterValue();
      }
    } else if (take(/"/y)) {
      while (take(/[ !#-[\]-\uffff]+|\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y));
      if (!take(/"/y)) return fault(take(/\\/y) ? 'in string escape code' : 'in string literal');
      state = state === KEY ? COLON : afterValue();
    } else if (state === KEY) return fault(state);
    else if (take(/true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|\{\s*\}|\[\s*\]/y)) state = afterValue();
    else if (take(/[[{]/y)) {
      state = text[at - 1] === '{' ? KEY : VALUE;
      closers.push(state === KEY ? '}' : ']');
    } else {
      const literal = ['true', 'false', 'null'].find((word) => word[0] === text[at]) ?? '';
      const missing = [...literal].find((letter) => text[at] !== letter || !take(/./y));
      return fault(missing ? `in literal ${literal} (expecting '${missing}')` : state);
    }
  }
}
