import { lookup } from '../../api/objects.ts';
import { quote } from '../../api/quote.ts';
import { notSimulated } from '../errors.ts';
import { unquote } from '../jsonpath/go-values.ts';
import { FUNCTIONS } from './functions.ts';
import { TemplateSyntaxError, type Token, tokenize } from './tokens.ts';

/** Where a piece of the template is, for an error to point at. */
export interface Place {
  readonly at: number;
  readonly text: string;
}

type Term =
  | { readonly type: 'constant'; readonly value: unknown }
  | { readonly type: 'variable' | 'function'; readonly name: string }
  | { readonly type: 'group'; readonly pipeline: Pipeline };

/** The dot is the variable `.`. */
export type Operand = Term & Place & { readonly fields: readonly string[] };
export type Command = Place & { readonly operands: readonly [Operand, ...Operand[]] };

export interface Pipeline {
  readonly variables: readonly string[];
  /** `$x = 1` as against `$x := 1`. */
  readonly reassigns: boolean;
  readonly commands: readonly Command[];
}

export interface Block {
  readonly type: 'if' | 'with' | 'range';
  readonly pipeline: Pipeline;
  readonly body: readonly Part[];
  readonly otherwise: readonly Part[];
}

export type Part = string | Block | { readonly type: 'action'; readonly pipeline: Pipeline };

/** Far above any real template, and low enough to bound the nesting of blocks and parentheses. */
const MAX_TEMPLATE_LENGTH = 10_000;
const MAX_DEPTH = 100;
const UNSIMULATED = /^(define|template|block|break|continue|call|html|js|slice|urlquery)$/;

class Parser {
  readonly #source: string;
  readonly #tokens: Token[];
  readonly #declared = ['$'];
  #next = 0;

  constructor(source: string) {
    this.#source = source;
    this.#tokens = tokenize(source);
  }

  template(): Part[] {
    const parts = this.#parts(0);
    const stray = this.#tokens[this.#next];
    return stray ? this.#fail(`unexpected {{${stray.text}}}`) : parts;
  }

  #fail(message: string): never {
    throw new TemplateSyntaxError(message, this.#tokens[this.#next]?.at ?? this.#source.length);
  }

  #sees(text: string, ahead = 0): boolean {
    const token = this.#tokens[this.#next + ahead];
    return token?.type === 'close' ? text === '}}' : token?.type !== 'text' && token?.text === text;
  }

  #takes(text: string): boolean {
    return this.#sees(text) && ++this.#next > 0;
  }

  #expect(text: string, context: string): void {
    if (this.#takes(text)) return;
    const token = this.#tokens[this.#next];
    this.#fail(token ? `unexpected ${quote(token.text)} in ${context}` : 'unexpected EOF');
  }

  #placeSince({ at }: Token): Place {
    const last = this.#tokens[this.#next - 1] as Token;
    return { at, text: this.#source.slice(at, last.at + last.text.length) };
  }

  /** Up to an `{{else}}`, an `{{end}}` or the end. */
  #parts(depth: number): Part[] {
    const parts: Part[] = [];
    while (this.#next < this.#tokens.length && !this.#sees('else') && !this.#sees('end')) {
      const token = this.#tokens[this.#next] as Token;
      const keyword = (['if', 'with', 'range'] as const).find((word) => this.#takes(word));
      if (keyword) parts.push(this.#block(keyword, depth + 1));
      else if (token.type !== 'text') parts.push({ type: 'action', pipeline: this.#pipeline('command', '}}', depth) });
      else {
        parts.push(token.text);
        this.#next++;
      }
    }
    return parts;
  }

  #block(type: Block['type'], depth: number): Block {
    const outer = this.#declared.length;
    const pipeline = this.#pipeline(type, '}}', depth);
    const body = this.#parts(depth);
    const hasElse = this.#takes('else');
    // `{{else if}}` opens a block that shares this one's `{{end}}`.
    const isChained = hasElse && type !== 'range' && this.#takes(type);
    if (hasElse && !isChained) this.#expect('}}', 'else');
    const otherwise = isChained ? [this.#block(type, depth + 1)] : this.#parts(depth);
    if (!isChained) for (const text of ['end', '}}']) this.#expect(text, 'end');
    this.#declared.length = outer;
    return { type, pipeline, body, otherwise };
  }

  #pipeline(context: string, closing: string, depth: number): Pipeline {
    if (depth > MAX_DEPTH) throw notSimulated(`a Go template nested more than ${MAX_DEPTH} deep`);
    const width = context === 'range' && this.#sees(',', 1) ? 3 : 1;
    const reassigns = this.#sees('=', width);
    const assigns = this.#tokens[this.#next]?.type === 'variable' && (reassigns || this.#sees(':=', width));
    const names = assigns ? this.#tokens.slice(this.#next, this.#next + width) : [];
    const variables = names.filter(({ type }) => type === 'variable').map(({ text }) => text);
    if (assigns) this.#next += width + 1;
    this.#declared.push(...variables);
    if (this.#sees(closing)) this.#fail(`missing value for ${context}`);
    const commands: Command[] = [];
    do commands.push(this.#command(depth));
    while (this.#takes('|'));
    if (closing === ')' && this.#sees('}}')) this.#fail('unclosed left paren');
    this.#expect(closing, context);
    return { variables, reassigns, commands };
  }

  #command(depth: number): Command {
    const start = this.#tokens[this.#next] as Token;
    const operands: [Operand, ...Operand[]] = [this.#operand(depth)];
    while (!['|', ')', '}}'].some((text) => this.#sees(text))) operands.push(this.#operand(depth));
    return { ...this.#placeSince(start), operands };
  }

  #operand(depth: number): Operand {
    const start = this.#tokens[this.#next] as Token;
    const term = this.#term(start, depth);
    const next = this.#tokens[this.#next];
    const isChained = next?.type === 'fields' && next.at === start.at + this.#placeSince(start).text.length;
    if (isChained) this.#next++;
    const path = start.type === 'fields' ? start.text : isChained ? next.text : '';
    // Go makes one node of a chain, and places it at its second link.
    const at = isChained ? next.at : start.at + (start.type === 'fields' ? Math.max(0, path.indexOf('.', 1)) : 0);
    return { ...term, ...this.#placeSince(start), at, fields: path.split('.').filter(Boolean) };
  }

  #term({ type, text }: Token, depth: number): Term {
    if (this.#takes('(')) return { type: 'group', pipeline: this.#pipeline('parenthesized pipeline', ')', depth + 1) };
    if (type === 'sign' || type === 'close') this.#fail(`unexpected ${quote(text)} in operand`);
    if (type === 'variable' && !this.#declared.includes(text)) this.#fail(`undefined variable ${quote(text)}`);
    this.#next++;
    if (type === 'fields' || type === 'variable') return { type: 'variable', name: type === 'fields' ? '.' : text };
    if (type === 'number') return { type: 'constant', value: text.includes('.') ? Number(text) : BigInt(text) };
    if (type === 'string') {
      const value = text.startsWith('`') ? text.slice(1, -1) : unquote(text, () => this.#fail('invalid syntax'));
      return { type: 'constant', value };
    }
    if (/^(true|false|nil)$/.test(text)) return { type: 'constant', value: lookup({ true: true, false: false }, text) };
    if (UNSIMULATED.test(text)) throw notSimulated(`${quote(text)} in a Go template`);
    if (lookup(FUNCTIONS, text) || text === 'and' || text === 'or') return { type: 'function', name: text };
    return this.#fail(`function ${quote(text)} not defined`);
  }
}

export function parseGoTemplate(source: string): Part[] {
  if (source.length > MAX_TEMPLATE_LENGTH) throw notSimulated(`a Go template over ${MAX_TEMPLATE_LENGTH} characters`);
  return new Parser(source).template();
}
