// The commands of a pipeline run one after another, so `kubectl get pods -w | grep web` would never show a line.
// Each time that such a command waits, the rest of its pipeline runs on all its output so far, and what is new is shown.
import type { Clock } from '../kubectl/host.ts';
import { WEEK } from '../kubectl/waiting.ts';
import type { Write } from './devices.ts';
import { type Command, nodesOf, plainText, quote, type Word } from './syntax.ts';

const [WORD_END, COMMAND_END] = ['\x1f', '\x1e'];
const FOLLOWS = /^(?:-[a-zA-Z]*[wf][a-zA-Z]*|--watch(?:-only|=true)?|--follow(?:=true)?)$/;

/** More input only adds to the output of these, unless an argument matches. */
const LINE_FILTERS = new Map<string, RegExp | undefined>([
  ...['grep', 'egrep', 'fgrep'].map((name) => [name, /^(?:-[a-zA-Z]*[cqlL]|--count|--quiet)/] as const),
  ['awk', /END|system|>>/],
  ['sed', /(?:^|[;{ ])\$/],
  ['jq', /^(?:-[a-z]*s|--slurp)/],
  ['tee', /^-/],
  ...['cat', 'cut', 'tr', 'head'].map((name) => [name, undefined] as const),
]);

/** The commands after a watch, as one word that the shell expands. Undefined for any other pipeline. */
export function filtersAfter([first, ...rest]: readonly Command[]): Word | undefined {
  if (first?.type !== 'SimpleCommand' || rest.length === 0 || !watches(first.args.map((arg) => plainText(arg) ?? '')))
    return undefined;
  if (first.redirections.some(({ operator }) => operator !== '>&')) return undefined;
  const parts: Word['parts'] = [];
  for (const command of rest) {
    if (command.type !== 'SimpleCommand' || !command.name || command.redirections.length > 0) return undefined;
    if (nodesOf(command).some(({ type }) => type?.endsWith('Substitution'))) return undefined;
    for (const word of [command.name, ...command.args]) parts.push(...word.parts, { type: 'Literal', value: WORD_END });
    parts.push({ type: 'Literal', value: COMMAND_END });
  }
  return { type: 'Word', parts };
}

const watches = (args: readonly string[]): boolean => args.some((arg) => FOLLOWS.test(arg));

/** Whether a command line goes on until Ctrl-C. For most of kubectl's verbs, `-f` names a file. */
export function isWatch(argv: readonly string[]): boolean {
  const hasLog = argv.includes('logs') || argv.includes('journalctl');
  return watches(hasLog ? argv : argv.filter((arg) => !/^-[a-zA-Z]*f/.test(arg) && !arg.startsWith('-o')));
}

function scriptOf(filters: string): string | undefined {
  const commands = filters
    .split(COMMAND_END)
    .slice(0, -1)
    .map((command) => command.split(WORD_END).slice(0, -1));
  const isLineFilter = ([name = '', ...args]: string[]): boolean =>
    LINE_FILTERS.has(name) && !args.some((arg) => LINE_FILTERS.get(name)?.test(arg));
  if (commands.length === 0 || !commands.every(isLineFilter)) return undefined;
  return commands.map((words) => words.map(quote).join(' ')).join(' | ');
}

export interface PipedWatchOptions {
  /** What `filtersAfter` gave, expanded. */
  readonly filters: string;
  readonly terminal: Write;
  /** The watch's output so far. */
  output(): string;
  run(script: string, stdin: Uint8Array, write: Write): Promise<unknown>;
}

export class PipedWatch {
  readonly #options: PipedWatchOptions;
  readonly #script: string | undefined;
  readonly #shown = { stdout: 0, stderr: 0 };
  #filtered: string | undefined;

  constructor(options: PipedWatchOptions) {
    this.#options = options;
    this.#script = scriptOf(options.filters);
  }

  /** The clock for the watch. */
  follow(clock: Clock): Clock {
    return {
      isLive: clock.isLive,
      waitUntil: async (done, timeout) => {
        // A wait with an end takes no real time.
        if (timeout < WEEK / 2) return clock.waitUntil(done, timeout);
        // A watch may print from inside `done`, and never return from its wait.
        for (let isDone = false; !isDone; ) {
          await this.#show();
          const hasNews = (): boolean => {
            isDone = done();
            return isDone || this.#options.output() !== this.#filtered;
          };
          if (!(await clock.waitUntil(hasNews, timeout))) return false;
        }
        return true;
      },
    };
  }

  /** For a watch that ended by itself. Resolves to what the real pipeline still has to read. */
  async finish(): Promise<string> {
    if (!this.#script || this.#filtered === undefined) return this.#options.output();
    await this.#show();
    return '';
  }

  async #show(): Promise<void> {
    const { output, run, terminal } = this.#options;
    const [before, input] = [this.#filtered, output()];
    this.#filtered = input;
    if (!this.#script && before === undefined) {
      terminal(
        'bash: a watch that is piped or redirected like this shows nothing here until it ends. Press Ctrl-C, then put "timeout 60" before it, or pipe it only to grep, awk, sed or cut.\n',
        'stderr',
      );
    }
    if (!this.#script || before === input) return;
    const texts = { stdout: '', stderr: '' };
    await run(this.#script, new TextEncoder().encode(input), (text, stream) => {
      texts[stream] += text;
    });
    for (const stream of ['stdout', 'stderr'] as const) {
      if (texts[stream].length > this.#shown[stream]) terminal(texts[stream].slice(this.#shown[stream]), stream);
      this.#shown[stream] = texts[stream].length;
    }
  }
}
