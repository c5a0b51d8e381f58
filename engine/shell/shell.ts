import { type IFileSystem, InMemoryFs } from 'just-bash';
import type { Cluster } from '../cluster/cluster.ts';
import type { Clock, Files } from '../kubectl/host.ts';
import { LimitError } from '../sim/simulation.ts';
import type { Completion } from './complete.ts';
import type { Write } from './devices.ts';
import { type EditText, filesAt } from './host.ts';
import { LIMIT_STATUS } from './limits.ts';
import { HOME, Network } from './network.ts';
import { isPlainPipeline, plainWords } from './plain-line.ts';
import { routeToTerminal } from './routing.ts';
import { Runner } from './runner.ts';
import type { Session } from './session.ts';
import { isComplete, parse, type Statement } from './syntax.ts';

export interface ShellOptions {
  /** A getter, because undo swaps the cluster. */
  readonly cluster: () => Cluster;
  /** The working folder: texts by relative path, or a file system whose root is that folder. */
  readonly files: Readonly<Record<string, string>> | IFileSystem;
  /** By default a wait jumps ahead at once. */
  readonly clock?: Clock;
  readonly write: Write;
  /** What `vi` and `nano` open. */
  readonly editText?: EditText;
  /** What `clear` and `watch` call. */
  readonly clearScreen?: () => void;
  /** Commands that are not found here, as `why` is not in an exam. */
  readonly withheld?: readonly string[];
}

const RUN_WITHOUT_BASH = new Set(['kubectl', 'k', 'why', 'sleep']);
const STATUS = { syntaxError: 2, limit: LIMIT_STATUS, interrupted: 130 };

/** Bash with kubectl and the nodes' commands, on a simulated cluster. It runs one script at a time. */
export class Shell {
  /** Whether the last run ended the learner's own shell, as `exit` does. The next run carries on regardless. */
  hasExited = false;
  readonly #options: ShellOptions;
  readonly #folder: IFileSystem;
  readonly #network: Network;
  readonly #runner: Runner;
  /** The learner's own session, then one for each open `ssh`. */
  readonly #sessions: Session[] = [];
  /** `$?`, until there is a session to hold it. */
  #earlyStatus = 0;

  constructor(options: ShellOptions) {
    const { cluster, clock, files, editText, clearScreen = () => {}, withheld = [] } = options;
    this.#options = options;
    this.#folder = isFileSystem(files) ? files : new InMemoryFs(files);
    this.#network = new Network(cluster, this.#folder);
    this.#runner = new Runner({
      cluster,
      clock,
      editText,
      clearScreen,
      withheld,
      network: this.#network,
      logIn: async (hostname) => void (await this.#logIn(hostname)),
    });
  }

  get prompt(): string {
    const { hostname = this.#network.localHost, cwd = HOME } = this.#sessions.at(-1) ?? {};
    return `root@${hostname}:${cwd.replace(new RegExp(`^${HOME}(?=/|$)`), '~')}# `;
  }

  /** The files of the computer that the prompt is on, by paths from its current folder. */
  async here(): Promise<Files & { writeBytes(path: string, bytes: Uint8Array): Promise<void> }> {
    const { hostname, cwd } = await this.#session();
    const fs = await this.#network.fileSystem(hostname);
    return { ...filesAt(fs, cwd), writeBytes: (path, bytes) => fs.writeFile(fs.resolvePath(cwd, path), bytes) };
  }

  /** False while a heredoc, quote, loop or pipe is open, so that the terminal asks for another line. */
  isComplete(input: string): boolean {
    return input === '' || isPlainPipeline(input) || isComplete(input);
  }

  /** What Tab does after `line`, the text before the cursor. */
  async complete(line: string): Promise<Completion> {
    const { complete } = await import('./complete.ts');
    const session = await this.#session();
    await this.#network.refresh();
    return complete(this.#options.cluster(), session.files, line);
  }

  /** Resolves to the exit status of the last command, or to 130 once `signal` aborts. */
  async run(script: string, { signal }: { signal?: AbortSignal } = {}): Promise<number> {
    this.hasExited = false;
    if (script.trim()) this.#runner.history.push(script.trimEnd());
    const status = await this.#runWithoutBash(script, signal);
    if (status !== undefined) return status;
    const { statements, error } = await parse(script);
    routeToTerminal(statements);
    // One statement at a time, because `ssh` and `exit` change the session that gets the next.
    for (const statement of statements) {
      const goesOn = await this.#runStatement(statement, this.#runner.begin(signal));
      if (!goesOn) return (await this.#session()).status;
    }
    const session = await this.#session();
    if (error) {
      this.#options.write(error, 'stderr');
      session.status = STATUS.syntaxError;
    }
    return session.status;
  }

  /** The working folder's files, by relative path. */
  async files(): Promise<Record<string, string>> {
    const entries: [string, string][] = [];
    for (const path of this.#folder.getAllPaths().sort()) {
      if ((await this.#folder.lstat(path)).isFile) entries.push([path.slice(1), await this.#folder.readFile(path)]);
    }
    return Object.fromEntries(entries);
  }

  /** Bash costs more than most commands do, both to start and to run, and many exercises never need it. */
  async #runWithoutBash(script: string, signal: AbortSignal | undefined): Promise<number | undefined> {
    const [session, remote] = this.#sessions;
    const words = !remote && (session?.isPristine ?? true) ? plainWords(script) : undefined;
    if (!words || !RUN_WITHOUT_BASH.has(words[0] ?? '')) return undefined;
    const status = await this.#runner
      .runAlone(words, this.#options.write, this.#runner.begin(signal))
      .catch((error) => {
        if (!signal?.aborted) throw error;
        return STATUS.interrupted;
      });
    if (session) session.status = status;
    else this.#earlyStatus = status;
    return status;
  }

  async #runStatement(statement: Statement, signal: AbortSignal): Promise<boolean> {
    const session = await this.#session();
    await this.#network.refresh();
    const isOpen = await session.run([statement], signal);
    try {
      this.#options.cluster().sim.settle();
      signal.throwIfAborted();
    } catch (error) {
      if (error instanceof LimitError) this.#options.write(`bash: ${error.message}\n`, 'stderr');
      else if (!signal.aborted) throw error;
      session.status = error instanceof LimitError ? STATUS.limit : STATUS.interrupted;
      return false;
    }
    if (isOpen) return true;
    if (session.status === STATUS.limit) return false;
    this.hasExited = session === this.#sessions[0];
    if (this.hasExited) return false;
    this.#sessions.pop();
    const outer = await this.#session();
    // `sudo -i` opens a session on the same computer.
    const closed = outer.hostname === session.hostname ? '' : `Connection to ${session.hostname} closed.\n`;
    this.#options.write(`logout\n${closed}`, 'stderr');
    outer.status = session.status;
    return true;
  }

  async #session(): Promise<Session> {
    return this.#sessions.at(-1) ?? this.#logIn(this.#network.localHost);
  }

  async #logIn(hostname: string): Promise<Session> {
    const session = await this.#runner.openSession(hostname, this.#options.write);
    if (this.#sessions.length === 0) session.status = this.#earlyStatus;
    this.#sessions.push(session);
    return session;
  }
}

function isFileSystem(files: ShellOptions['files']): files is IFileSystem {
  return typeof files.readFile === 'function';
}
