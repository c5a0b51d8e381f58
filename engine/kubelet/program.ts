// No code runs in a simulated container. These rules guess from its command how long it lives, how it exits
// and what it prints. docs/kubelet.md lists them.
import { HOUR, MINUTE, SECOND } from '../api/time.ts';
import type { Container } from '../api/types/index.ts';
import type { LogLine } from '../sim/logs.ts';
import { parseImage } from './images.ts';

export interface Program {
  /** In milliseconds; infinite for one that runs until it is stopped. */
  readonly lifetime: number;
  readonly exitCode: number;
  /** A shell, `sleep` or `stress` as process 1 has no handler for SIGTERM, so only SIGKILL stops it. */
  readonly ignoresSigterm: boolean;
  /** Timed from its start. */
  readonly output: readonly LogLine[];
  /** The lines of `output` from index `from` on are printed again every `period` milliseconds. */
  readonly loop?: { readonly from: number; readonly period: number };
}

interface Statement {
  readonly words: readonly string[];
  /** What joins it to the statement before. */
  readonly after: string;
  /** Whether it has an expansion or a pipe, so that its words are not what it prints. */
  readonly isDynamic?: boolean;
}

export const OUTPUT_NOT_SIMULATED = "(the application's output is not simulated)";

const FOREVER = Number.POSITIVE_INFINITY;
const SHELLS = ['sh', 'bash', 'ash', 'dash'];
const SHELL_IMAGES = ['busybox', 'alpine', 'ubuntu', 'debian'];
const SILENT_COMMANDS = [
  ':',
  'true',
  'cd',
  'chmod',
  'chown',
  'cp',
  'export',
  'mkdir',
  'mv',
  'rm',
  'set',
  'touch',
  'trap',
];
const BRIEF_COMMANDS = ['cat', 'date', 'env', 'hostname', 'id', 'ls', 'printenv', 'printf', 'pwd', 'uname', 'whoami'];
const UNITS: Readonly<Record<string, number>> = { s: SECOND, m: MINUTE, h: HOUR, d: 24 * HOUR };
const TOKEN = /#.*|&&|\|\||[;\n]|(?:"[^"]*"|'[^']*'|&(?!&)|\|(?!\|)|[^\s;&|"'])+/g;

export function baseName(path = ''): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Empty when the container runs its image's own entry point with no arguments. */
export function commandOf({ command = [], args = [] }: Container): string[] {
  return [...command, ...args];
}

function parseScript(script: string): Statement[] {
  const statements: Statement[] = [];
  let [tokens, after]: [string[], string] = [[], ';'];
  for (const token of [...(script.match(TOKEN) ?? []), ';']) {
    if (token.startsWith('#')) continue;
    if (!['&&', '||', ';', '\n'].includes(token)) tokens.push(token);
    else if (tokens.length > 0) {
      const words = tokens.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
      const isDynamic = tokens.some((word) => word === '|' || (!word.startsWith("'") && /[$`]/.test(word)));
      statements.push({ words, after, isDynamic });
      [tokens, after] = [[], token];
    }
  }
  return statements;
}

/** The words of the first program that a container runs, inside its shell if it has one. */
export function firstCommand(container: Container): readonly string[] {
  const command = commandOf(container);
  const script = scriptOf(command);
  const words = script === undefined ? command : (parseScript(script)[0]?.words ?? []);
  return words[0] === 'exec' ? words.slice(1) : words;
}

/** The value of `-name value` or `--name=value`, with one dash or two. */
export function optionOf(words: readonly string[], names: readonly string[]): string | undefined {
  for (const [index, word] of words.entries()) {
    const [, name = '', value] = /^--?([^=]+)(?:=(.*))?$/.exec(word) ?? [];
    if (names.includes(name)) return value ?? words[index + 1] ?? '';
  }
  return undefined;
}

function scriptOf(command: readonly string[]): string | undefined {
  const flag = SHELLS.includes(baseName(command[0])) ? command.findIndex((word) => /^-[a-z]*c[a-z]*$/.test(word)) : -1;
  return flag < 0 ? undefined : (command.slice(flag + 1).find((word) => word !== '--') ?? '');
}

function sleepTime(text = ''): number {
  const [, amount, unit] = /^(\d+(?:\.\d+)?)([smhd])?$/.exec(text) ?? [];
  const time = Math.round(Number(amount) * (UNITS[unit ?? 's'] ?? SECOND));
  return Number.isSafeInteger(time) ? time : FOREVER;
}

function echoed({ words, isDynamic }: Statement): string | undefined {
  const text = words.slice(1).filter((word, index) => !(index === 0 && /^-[ne]+$/.test(word)) && word !== '>&2');
  if (text.some((word) => word.startsWith('>'))) return undefined;
  return isDynamic ? OUTPUT_NOT_SIMULATED : text.join(' ');
}

function interpret(statements: readonly Statement[]): Omit<Program, 'ignoresSigterm'> {
  const output: LogLine[] = [];
  let [at, status] = [0, 0];
  let loopStart: { from: number; at: number } | undefined;
  const print = (text: string | undefined): void => {
    if (text !== undefined) output.push({ at, text });
  };
  for (const statement of statements) {
    if ((statement.after === '&&' && status !== 0) || (statement.after === '||' && status === 0)) continue;
    const words = ['do', 'exec'].includes(statement.words[0] ?? '') ? statement.words.slice(1) : statement.words;
    const [name, argument] = [baseName(words[0]), words[1]];
    if (name === 'exit') return { lifetime: at, exitCode: Number(argument ?? status) & 255, output };
    status = name === 'false' ? 1 : 0;
    if (name === 'echo') print(echoed({ ...statement, words }));
    else if (name === 'sleep') at += sleepTime(argument);
    else if (name === 'while' && (argument === 'true' || argument === ':')) loopStart = { from: output.length, at };
    else if (name === 'done' && loopStart) {
      // A loop that never sleeps is slowed to one round a second.
      const loop = { from: loopStart.from, period: at - loopStart.at || SECOND };
      return { lifetime: FOREVER, exitCode: 0, output, loop };
    } else if (BRIEF_COMMANDS.includes(name)) print(OUTPUT_NOT_SIMULATED);
    else if (name !== '' && name !== 'false' && !SILENT_COMMANDS.includes(name)) {
      print(OUTPUT_NOT_SIMULATED);
      at += name === 'stress' ? sleepTime(optionOf(words, ['timeout', 't'])) : FOREVER;
    }
    if (at === FOREVER) break;
  }
  return { lifetime: at, exitCode: status, output };
}

export function programOfCommand(command: readonly string[]): Program {
  const script = scriptOf(command);
  const ignoresSigterm = ['sleep', 'stress'].includes(baseName(command[0]));
  if (script === undefined) return { ...interpret([{ words: command, after: ';' }]), ignoresSigterm };
  const statements = parseScript(script);
  return { ...interpret(statements), ignoresSigterm: !statements.some(({ words }) => words[0] === 'trap') };
}

export function programOf(container: Container): Program {
  const command = commandOf(container);
  const isBareShell =
    command.length === 0
      ? SHELL_IMAGES.includes(baseName(parseImage(container.image).repository))
      : command.length === 1 && SHELLS.includes(baseName(command[0]));
  // A shell with nothing to read exits at once.
  if (isBareShell) return { lifetime: container.stdin ? FOREVER : 0, exitCode: 0, ignoresSigterm: true, output: [] };
  return programOfCommand(command.length > 0 ? command : ['entrypoint']);
}

const LOOP_LINES_KEPT = 1000;

/** What a program has printed `elapsed` milliseconds after its start. A loop's oldest lines are dropped. */
export function outputAfter({ output, loop }: Program, elapsed: number): LogLine[] {
  const lines = output.slice(0, loop?.from);
  const body = loop ? output.slice(loop.from) : [];
  if (loop && body[0]) {
    const lastRound = Math.floor((elapsed - body[0].at) / loop.period);
    const firstRound = Math.max(0, lastRound - Math.floor(LOOP_LINES_KEPT / body.length));
    for (let round = firstRound; round <= lastRound; round++) {
      for (const { at, text } of body) lines.push({ at: at + round * loop.period, text });
    }
  }
  const firstNote = lines.find(({ text }) => text === OUTPUT_NOT_SIMULATED);
  return lines.filter((line) => line.at <= elapsed && (line.text !== OUTPUT_NOT_SIMULATED || line === firstNote));
}
