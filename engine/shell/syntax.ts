import { Bash } from 'just-bash';
import { scriptHints } from './script-hints.ts';

// just-bash's browser build exports neither its parser nor its node types, so both are reached through `Bash`.
export type Script = ReturnType<Bash['transform']>['ast'];
export type Statement = Script['statements'][number];
export type Command = Statement['pipelines'][number]['commands'][number];
export type SimpleCommand = Extract<Command, { type: 'SimpleCommand' }>;
export type FunctionDefinition = Extract<Command, { type: 'FunctionDef' }>;
export type Redirection = SimpleCommand['redirections'][number];
export type Word = SimpleCommand['args'][number];

export const literal = (value: string): Word => ({ type: 'Word', parts: [{ type: 'SingleQuoted', value }] });

/** `"${name:-fallback}"` */
export function variable(parameter: string, fallback: Word = literal('')): Word {
  const operation = { type: 'DefaultValue', word: fallback, checkEmpty: true } as const;
  return { type: 'Word', parts: [{ type: 'ParameterExpansion', parameter, operation }] };
}

export function simpleCommand(name: string, ...args: Word[]): SimpleCommand {
  return { type: 'SimpleCommand', name: literal(name), args, assignments: [], redirections: [] };
}

/** The commands joined by `&&`. */
export function statement(...commands: Command[]): Statement {
  return {
    type: 'Statement',
    pipelines: commands.map((command) => ({ type: 'Pipeline', commands: [command], negated: false })),
    operators: commands.slice(1).map(() => '&&'),
    background: false,
  };
}

/** A word's text, if it has nothing to expand. */
export function plainText(word: Word | null | undefined): string | undefined {
  const parts = word?.parts.map((part) =>
    part.type === 'Literal' || part.type === 'SingleQuoted' ? part.value : null,
  );
  return parts?.includes(null) ? undefined : parts?.join('');
}

export const quote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/** Every node of a tree, parents first. */
export function nodesOf(tree: unknown, found: { type?: string }[] = []): { type?: string }[] {
  if (typeof tree !== 'object' || tree === null) return found;
  if (!Array.isArray(tree)) found.push(tree);
  for (const child of Object.values(tree)) nodesOf(child, found);
  return found;
}

let parser: Bash | undefined;
let onParsed: (script: Script) => void;

/** A `Bash` that hands over what it parses and runs none of it. Making one is slow, so it is shared. */
function parserFor(receiver: (script: Script) => void): Bash {
  onParsed = receiver;
  if (parser) return parser;
  parser = new Bash({ commands: [], defenseInDepth: false });
  parser.registerTransformPlugin({
    name: 'capture',
    transform: ({ ast }) => {
      onParsed(ast);
      return { ast: { type: 'Script', statements: [] } };
    },
  });
  return parser;
}

/** just-bash takes an unquoted `a=b` in a `for` list for an assignment. */
function escapeForLists(source: string): string {
  return source.replace(/\bfor\s+\w+\s+in\s(?:'[^']*'|"[^"]*"|\\\n|[^;\n])*/g, (list) =>
    list.replace(/'[^']*'|"[^"]*"|(?<=\s\w+)=/g, (match) => (match === '=' ? '\\=' : match)),
  );
}

export interface Parsed {
  /** Those before the error, if there is one: bash runs a script as far as it makes sense. */
  readonly statements: readonly Statement[];
  readonly error?: string;
}

type HereDoc = Extract<Redirection['target'], { type: 'HereDoc' }>;

const heredocsIn = (tree: unknown): HereDoc[] =>
  nodesOf(tree).filter((node): node is HereDoc => node.type === 'HereDoc');

/** just-bash takes `[...]` in a heredoc for a glob, and drops the quotes in it: `values: ["8"]` would be a number. */
async function withoutGlobs(parts: Word['parts']): Promise<Word['parts']> {
  const result: Word['parts'] = [];
  for (const part of parts) {
    if (part.type !== 'Glob') {
      result.push(part);
      continue;
    }
    const { statements } = await parseWhole(`: <<END_OF_GLOB\n${part.pattern.slice(1)}\nEND_OF_GLOB`);
    const rest = heredocsIn(statements)[0]?.content.parts ?? [];
    const last = rest.at(-1);
    if (last?.type === 'Literal') last.value = last.value.slice(0, -1);
    result.push({ type: 'Literal', value: part.pattern.charAt(0) }, ...rest);
  }
  return result;
}

const RANGE_PIECE = 10_000;
/** Enough to pass just-bash's limit on the words of an expansion, which it does report. */
const MAX_RANGE_PIECES = 11;

/** just-bash ends `{1..20000}` at 10,000 in silence, so a long range is written as several. */
function splitLongRanges(statements: readonly Statement[]): void {
  for (const node of nodesOf(statements) as Word['parts']) {
    const range = node.type === 'BraceExpansion' ? node.items[0] : undefined;
    if (node.type !== 'BraceExpansion' || range?.type !== 'Range') continue;
    const { start, end } = range;
    if (typeof start !== 'number' || typeof end !== 'number' || start === end) continue;
    const step = Math.sign(end - start) * (Math.abs(range.step ?? 1) || 1);
    const count = Math.floor((end - start) / step) + 1;
    node.items = Array.from({ length: Math.min(Math.ceil(count / RANGE_PIECE), MAX_RANGE_PIECES) }, (_, piece) => ({
      ...range,
      start: start + piece * RANGE_PIECE * step,
    }));
  }
}

function maySplit(part: Word['parts'][number]): boolean {
  if (part.type !== 'DoubleQuoted') return part.type === 'ParameterExpansion' || part.type === 'CommandSubstitution';
  return part.parts.some((inner) => inner.type === 'ParameterExpansion' && inner.parameter.includes('@'));
}

/**
 * just-bash does not split a command's name into words, which `"$@"` and `$k get pods` need. It does take the first
 * argument for the name when the name expands to nothing.
 */
function splitCommandNames(statements: readonly Statement[]): void {
  for (const node of nodesOf(statements) as Command[]) {
    if (node.type !== 'SimpleCommand' || !node.name?.parts.some(maySplit)) continue;
    node.args.unshift(node.name);
    node.name = variable('__never_set');
  }
}

async function parseWhole(source: string): Promise<Parsed> {
  let statements: Statement[] = [];
  const bash = parserFor((script) => {
    statements = script.statements;
  });
  // `transform` would strip the indentation of each line first. `exec` parses before it first yields.
  const { stderr } = await bash.exec(source, { rawScript: true });
  for (const { content } of heredocsIn(statements)) content.parts = await withoutGlobs(content.parts);
  if (/\d\.\.-?\d/.test(source)) splitLongRanges(statements);
  if (/[$`]/.test(source)) splitCommandNames(statements);
  if (!stderr) return { statements };
  const escaped = escapeForLists(source);
  return escaped === source ? { statements, error: stderr } : parseWhole(escaped);
}

const MAX_LINES_OF_A_BROKEN_STATEMENT = 200;

export async function parse(text: string): Promise<Parsed> {
  // Real bash takes the CR of a script saved on Windows for part of a word, and says nothing that helps.
  const source = text.replaceAll(text.includes('\n') ? '\r\n' : '\r', '\n');
  const whole = await parseWhole(source);
  if (!whole.error) return whole;
  const error = whole.error + scriptHints(source);
  const lines = source.split('\n');
  const errorLine = Number(/(?:at|line) (\d+)/.exec(whole.error)?.[1] ?? lines.length);
  for (let end = errorLine - 1; end > Math.max(0, errorLine - MAX_LINES_OF_A_BROKEN_STATEMENT); end--) {
    const before = lines.slice(0, end).join('\n');
    if (isComplete(before)) return { ...(await parseWhole(before)), error };
  }
  return { ...whole, error };
}

/** False when bash would ask for another line. Input that no further line can mend is complete. */
export function isComplete(input: string): boolean {
  const text = input.replace(/\n$/, '');
  if (/(?<!\\)(\\\\)*\\$/.test(text) && !/^\s*#.*$/.test(text.slice(text.lastIndexOf('\n') + 1))) return false;
  const source = escapeForLists(text);
  const problem = problemWith(`${source}\n`);
  // just-bash accepts a trailing `|` or `&&`, which shows when the next line joins the statement.
  if (problem === undefined) return problemWith(`${source}\n:`, endsWithLoneCommand) === undefined;
  // An error that moves when lines are added is at the end of the input.
  return !/unexpected EOF|unterminated/i.test(problem) && problem === problemWith(`${source}\n\n`);
}

const heredocsEnd = (script: Script): boolean =>
  nodesOf(script).every((node) => !('terminated' in node) || node.terminated);

const endsWithLoneCommand = ({ statements }: Script): boolean =>
  statements.at(-1)?.pipelines.flatMap(({ commands }) => commands).length === 1;

function problemWith(source: string, isFinished: (script: Script) => boolean = heredocsEnd): string | undefined {
  let problem: string | undefined;
  try {
    parserFor((script) => {
      if (!isFinished(script)) problem = 'unexpected EOF';
    }).transform(source);
  } catch (error) {
    problem = (error as Error).message;
  }
  return problem;
}
