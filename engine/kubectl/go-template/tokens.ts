// The words of Go's text/template: text with {{actions}} in it.
import { KubectlError } from '../errors.ts';

export class TemplateSyntaxError extends KubectlError {
  /** An offset in the template. */
  readonly at: number;

  constructor(message: string, at: number) {
    super(message);
    this.at = at;
  }
}

export interface Token {
  readonly type: 'text' | 'close' | 'string' | 'number' | 'fields' | 'variable' | 'word' | 'sign';
  readonly text: string;
  readonly at: number;
}

const IN_ACTION: readonly (readonly [Token['type'] | undefined, RegExp])[] = [
  ['close', /\s+-\}\}\s*|\}\}/y],
  [undefined, /\s+/y],
  ['string', /"(?:\\.|[^"\\\n])*"|`[^`]*`/y],
  ['number', /[-+]?\d+(?:\.\d+)?/y],
  ['fields', /(?:\.[\p{L}\p{Nd}_]+)+|\./uy],
  ['variable', /\$[\p{L}\p{Nd}_]*/uy],
  ['word', /[\p{L}_][\p{L}\p{Nd}_]*/uy],
  ['sign', /:=|[^"`]/uy],
];
const COMMENT = /\/\*.*?\*\/(?:\s-\}\}\s*|\}\})/sy;
/** What may follow a name. This is why a key with a dash or a slash needs `index`. */
const AFTER_NAME = /^([\s.,|:()}]|$)/;

function matchAt(pattern: RegExp, source: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(source)?.[0] ?? '';
}

/** Adds the tokens of one action, and returns where it ends. */
function readAction(source: string, start: number, tokens: Token[]): number {
  for (let at = start; ; ) {
    const [type, pattern] = IN_ACTION.find(([, each]) => matchAt(each, source, at)) ?? [];
    if (!pattern) throw new TemplateSyntaxError(source[at] ? 'unterminated quoted string' : 'unclosed action', at);
    const text = matchAt(pattern, source, at);
    if (type) tokens.push({ type, text, at });
    at += text.length;
    if (type === 'close') return at;
    const next = source.charAt(at);
    if ((type === 'fields' || type === 'variable' || type === 'word') && !AFTER_NAME.test(next)) {
      const code = next.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
      throw new TemplateSyntaxError(`bad character U+${code} '${next}'`, at);
    }
  }
}

/** Comments are dropped, and so is the space that `{{-` and `-}}` trim. */
export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < source.length; ) {
    const open = source.indexOf('{{', at);
    if (open < 0) return [...tokens, { type: 'text', text: source.slice(at), at }];
    const opening = matchAt(/\{\{(?:-\s)?/y, source, open);
    const text = source.slice(at, open);
    tokens.push({ type: 'text', text: opening === '{{' ? text : text.trimEnd(), at });
    at = open + opening.length;
    const comment = matchAt(COMMENT, source, at);
    at = comment ? at + comment.length : readAction(source, at, tokens);
  }
  return tokens;
}
