import { lexicalError } from './errors.ts';

type Indicator = '[' | ']' | '{' | '}' | ',' | '-' | '?' | ':';
export type TokenType = Indicator | 'mapping' | 'sequence' | 'dedent' | 'property' | 'scalar' | 'end';

export interface Token {
  readonly type: TokenType;
  readonly row: number;
}

/** A token that a `:` on the same row would turn into a key. */
interface Candidate {
  readonly token: Token;
  readonly column: number;
  /** It is lined up with the block around it, so it can be nothing else. */
  readonly isRequired: boolean;
}

const BLOCK_WORD = /(?:[^ \t\n:]|:(?![ \t\n]))+/y;
const FLOW_WORD = /(?:[^ \t\n:,?[\]{}]|:(?![ \t\n]))+/y;
const ESCAPE = /\\(?:[0abt\tnvfre "'\\N_LP\n]|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})/y;

/** The outline of a YAML document, without its values, read only as far ahead as go-yaml would have read. */
export class Tokens {
  /** For each row inside brackets or quotes, the column of the block around it. */
  readonly continuedRows = new Map<number, number>();
  /** The row of the token last taken. */
  lastRow = 0;
  readonly #text: string;
  readonly #queue: Token[] = [];
  readonly #indents: number[] = [];
  /** One slot for the block context, and one for each open bracket. */
  readonly #candidates: (Candidate | undefined)[] = [undefined];
  #at = 0;
  #row = 0;
  #rowStart = 0;
  #mayStartKey = true;

  /** The text must end with a newline. */
  constructor(text: string) {
    this.#text = text;
  }

  peek(): Token {
    for (;;) {
      const [head] = this.#queue;
      const candidate = this.#candidates.find((slot) => slot?.token === head);
      if (head && !this.#isLive(candidate)) return head;
      this.#scan();
    }
  }

  /** Consumes the next token if it is of this type. */
  take(type: TokenType): boolean {
    const token = this.peek();
    if (token.type !== type) return false;
    this.#queue.shift();
    this.lastRow = token.row;
    return true;
  }

  get #column(): number {
    return this.#at - this.#rowStart;
  }

  get #indent(): number {
    return this.#indents.at(-1) ?? -1;
  }

  get #inFlow(): boolean {
    return this.#candidates.length > 1;
  }

  #fail(problem: string): never {
    throw lexicalError(problem, this.#row);
  }

  #skip(pattern: RegExp): string {
    pattern.lastIndex = this.#at;
    const text = pattern.exec(this.#text)?.[0] ?? '';
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
      this.#row++;
      this.#rowStart = this.#at + end + 1;
    }
    this.#at += text.length;
    return text;
  }

  #skipNewline(isEnclosed = this.#inFlow): boolean {
    if (!this.#skip(/\n/y)) return false;
    if (isEnclosed) this.continuedRows.set(this.#row, this.#indent);
    return true;
  }

  #isLive(candidate: Candidate | undefined): candidate is Candidate {
    if (candidate?.token.row === this.#row) return true;
    if (candidate?.isRequired) this.#fail("could not find expected ':'");
    return false;
  }

  #setCandidate(candidate?: Candidate): void {
    if (this.#candidates.pop()?.isRequired) this.#fail("could not find expected ':'");
    this.#candidates.push(candidate);
  }

  #push(type: TokenType): Token {
    const token = { type, row: this.#row };
    this.#queue.push(token);
    return token;
  }

  #open(type: 'mapping' | 'sequence', column: number, position = this.#queue.length): void {
    if (this.#inFlow || column <= this.#indent) return;
    this.#indents.push(column);
    this.#queue.splice(position, 0, { type, row: this.#row });
  }

  #startNode(type: TokenType): void {
    const [token, column] = [this.#push(type), this.#column];
    if (this.#mayStartKey) this.#setCandidate({ token, column, isRequired: !this.#inFlow && column === this.#indent });
    this.#mayStartKey = false;
  }

  #scan(): void {
    for (;;) {
      this.#skip(this.#inFlow || !this.#mayStartKey ? /[ \t]*(?:#[^\n]*)?/y : / *(?:#[^\n]*)?/y);
      if (!this.#skipNewline()) break;
      if (!this.#inFlow) this.#mayStartKey = true;
    }
    const ahead = this.#text.slice(this.#at, this.#at + 4);
    const first = ahead.charAt(0);
    const isEnd = !first || (this.#column === 0 && /^\.\.\.\s/.test(ahead));
    const standsAlone = /^.[ \t\n]/.test(ahead);
    while (!this.#inFlow && this.#indent > (isEnd ? -1 : this.#column)) {
      this.#indents.pop();
      this.#push('dedent');
    }
    if (isEnd) {
      this.#setCandidate();
      this.#candidates.fill(undefined);
      this.#push('end');
    } else if ('[]{},'.includes(first) || (standsAlone && first === '-')) this.#indicator(first as Indicator);
    else if ('?:'.includes(first) && (standsAlone || this.#inFlow)) this.#indicator(first as Indicator);
    else if ('*&!'.includes(first)) {
      this.#startNode(first === '*' ? 'scalar' : 'property');
      const name = this.#skip(first === '!' ? /\S+/y : /.[\w-]+(?=[\s?:,\]}%@`])/y);
      if (!name) this.#fail('did not find expected alphabetic or numeric character');
    } else if ('|>'.includes(first) && !this.#inFlow) this.#blockScalar();
    else if ('"\''.includes(first)) this.#quotedScalar(first);
    else if ('\t%@`|>'.includes(first)) this.#fail('found character that cannot start any token');
    else this.#plainScalar();
  }

  #indicator(type: Indicator): void {
    const key = this.#candidates.at(-1);
    if (type === '[' || type === '{') {
      this.#startNode(type);
      this.#candidates.push(undefined);
      this.#mayStartKey = true;
    } else if (type === ':' && this.#isLive(key)) {
      const position = this.#queue.indexOf(key.token);
      this.#queue.splice(position, 0, { type: '?', row: this.#row });
      this.#open('mapping', key.column, position);
      this.#candidates[this.#candidates.length - 1] = undefined;
      this.#mayStartKey = false;
      this.#push(type);
    } else {
      if ('-?:'.includes(type)) {
        const what = type === '-' ? 'block sequence entries' : type === '?' ? 'mapping keys' : 'mapping values';
        if (!this.#inFlow && !this.#mayStartKey) this.#fail(`${what} are not allowed in this context`);
        this.#open(type === '-' ? 'sequence' : 'mapping', this.#column);
      }
      this.#setCandidate();
      this.#mayStartKey = ',-'.includes(type) || ('?:'.includes(type) && !this.#inFlow);
      if (']}'.includes(type) && this.#inFlow) this.#candidates.pop();
      this.#push(type);
    }
    this.#at++;
  }

  #plainScalar(): void {
    this.#startNode('scalar');
    while (this.#text[this.#at] !== '#' && this.#skip(this.#inFlow ? FLOW_WORD : BLOCK_WORD)) {
      this.#skip(/[ \t]*/y);
      this.#mayStartKey = false;
      while (this.#skipNewline()) {
        this.#mayStartKey = true;
        this.#skip(/ */y);
        if (this.#text[this.#at] === '\t' && this.#column <= this.#indent) {
          this.#fail('found a tab character that violates indentation');
        }
        this.#skip(/[ \t]*/y);
      }
      if (!this.#inFlow && this.#column <= this.#indent) return;
    }
  }

  #quotedScalar(quote: string): void {
    this.#startNode('scalar');
    this.#at++;
    for (;;) {
      this.#skip(quote === '"' ? /[^"\\\n]*/y : /[^'\n]*/y);
      if (this.#skipNewline(true) || (quote === "'" && this.#skip(/''/y)) || this.#skip(/\\(?=\n)/y)) continue;
      if (this.#at === this.#text.length) this.#fail('found unexpected end of stream');
      if (this.#skip(/["']/y)) return;
      if (!this.#skip(ESCAPE)) this.#fail('found unknown escape character');
    }
  }

  #blockScalar(): void {
    this.#setCandidate();
    this.#push('scalar');
    this.#mayStartKey = true;
    const step = Number(this.#skip(/.(?:[-+][1-9]?|[1-9][-+]?)?/y).replace(/\D/g, ''));
    if (!this.#skip(/[ \t]*(?:#[^\n]*)?\n/y)) this.#fail('did not find expected comment or line break');
    let indent = step && Math.max(this.#indent, 0) + step;
    while (this.#at < this.#text.length) {
      this.#skip(/ */y);
      if (this.#skipNewline()) continue;
      if (this.#text[this.#at] === '\t' && (!indent || this.#column < indent)) {
        this.#fail('found a tab character where an indentation space is expected');
      }
      indent ||= Math.max(this.#column, this.#indent + 1, 1);
      if (this.#column < indent) return;
      this.#skip(/[^\n]*\n/y);
    }
  }
}
