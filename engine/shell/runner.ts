import { isomorphicEncode } from '@exodus/bytes/encoding-lite.js';
import { type CustomCommand, defineCommand, type ExecResult, type ResolvedCommandContext } from 'just-bash';
import type { Cluster } from '../cluster/cluster.ts';
import { type Clock, jumpingClock } from '../kubectl/host.ts';
import { LimitError } from '../sim/simulation.ts';
import { COMMANDS } from './commands/index.ts';
import type { Write } from './devices.ts';
import { Guard } from './guard.ts';
import { type EditText, fail, filesAt, type HostCommand, type ScriptOptions, type ShellHost } from './host.ts';
import { HOME, type Network } from './network.ts';
import { isWatch, PipedWatch } from './piped-watch.ts';
import { isRouteVariable, routesOf, routeToTerminal } from './routing.ts';
import { Session } from './session.ts';
import { parse, quote } from './syntax.ts';

const SYNTAX_ERROR = 2;
const NOT_FOUND = 127;

/** These wrap just-bash's command of the same name, which only a call by that name can reach. */
const REPLACEMENTS = new Set(['date', 'uniq']);

type CallContext = Pick<ResolvedCommandContext, 'cwd' | 'fs' | 'signal' | 'exportedEnv' | 'origCommand'> &
  Partial<Pick<ResolvedCommandContext, 'stdin' | 'env'>>;

interface Call {
  readonly context: CallContext;
  readonly hostname: string;
  /** The terminal of the session that runs the command. */
  readonly write: Write;
  /** In place of the shell's own, under `timeout`. */
  readonly clock?: Clock;
}

export interface RunnerOptions {
  readonly cluster: () => Cluster;
  readonly network: Network;
  readonly clock: Clock | undefined;
  readonly editText: EditText | undefined;
  readonly withheld: readonly string[];
  clearScreen(): void;
  logIn(hostname: string): Promise<void>;
}

/** Connects host commands to just-bash, the cluster and the clock. */
export class Runner {
  readonly history: string[] = [];
  readonly #options: RunnerOptions;
  readonly #guard: Guard;

  constructor(options: RunnerOptions) {
    this.#options = options;
    this.#guard = new Guard(options.clock);
  }

  /** Starts a top-level statement. The signal also fires when the statement goes past a limit. */
  begin(signal: AbortSignal | undefined): AbortSignal {
    return this.#guard.begin(signal);
  }

  async openSession(hostname: string, write: Write, env?: Record<string, string>, clock?: Clock): Promise<Session> {
    const commands: CustomCommand[] = [...COMMANDS.keys()].map((name) =>
      defineCommand(name, (args, context) => this.#execute(name, args, { context, hostname, write, clock })),
    );
    const fs = await this.#options.network.fileSystem(hostname, (error) => this.#guard.stop(error));
    return new Session({ hostname, fs, commands, write, env, onLoopTurn: (kind) => this.#guard.loopTurn(kind) });
  }

  /** Runs one of our own commands as a new shell would, without starting one. */
  async runAlone([name = '', ...args]: readonly string[], write: Write, signal: AbortSignal): Promise<number> {
    const { network } = this.#options;
    const context = { cwd: HOME, fs: await network.fileSystem(network.localHost), signal };
    return (await this.#execute(name, args, { context, hostname: network.localHost, write })).exitCode;
  }

  #command(name: string): HostCommand | undefined {
    if (!this.#options.withheld.includes(name)) return COMMANDS.get(name);
    return async (_, host) => {
      host.err(`bash: ${name}: command not found\n`);
      return NOT_FOUND;
    };
  }

  async #execute(name: string, args: readonly string[], call: Call): Promise<ExecResult> {
    const command = this.#command(name) as HostCommand;
    const { env } = call.context;
    const routes: ReturnType<typeof routesOf> = env
      ? routesOf(name, env)
      : { out: 'stdout', err: 'stderr', merged: false };
    const collected = { stdout: '', stderr: '' };
    const clock = call.clock ?? this.#options.clock;
    const watch =
      !routes.out && clock?.isLive && isWatch([name, ...args])
        ? new PipedWatch({
            filters: routes.filters ?? '',
            terminal: call.write,
            output: () => collected.stdout,
            run: (script, stdin, write) => this.#runScript(script, { stdin }, call, write),
          })
        : undefined;
    const host = this.#host(watch && clock ? { ...call, clock: watch.follow(clock) } : call, (text, stream) => {
      // The shell reports a limit that stopped the whole statement.
      if (this.#guard.signal.aborted) return;
      const terminal = stream === 'stdout' ? routes.out : routes.err;
      if (terminal) call.write(text, terminal);
      else collected[routes.merged ? 'stdout' : stream] += text;
    });
    await this.#guard.pause();
    let exitCode: number;
    try {
      await host.cluster.customSchedulers.load();
      host.cluster.sim.settle();
      exitCode = await command(args, host);
      host.cluster.sim.settle();
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      exitCode = fail(host, `${name}: ${error.message}`);
    }
    if (watch) collected.stdout = await watch.finish();
    return { ...collected, exitCode, stdoutKind: 'text' };
  }

  #host(call: Call, write: Write): ShellHost {
    const { context, hostname } = call;
    const { cluster, network, logIn, editText, clearScreen } = this.#options;
    const editor = context.exportedEnv?.KUBE_EDITOR || context.exportedEnv?.EDITOR || 'vi';
    let stdin: Uint8Array | undefined;
    const host: ShellHost = {
      hostname,
      cluster: cluster(),
      cwd: context.cwd,
      fs: context.fs,
      history: this.history,
      files: filesAt(context.fs, context.cwd),
      clock: this.#guard.interruptible(call.clock ?? this.#options.clock ?? jumpingClock(cluster()), context.signal),
      get stdin() {
        stdin ??= isomorphicEncode(String(context.stdin ?? ''));
        return stdin;
      },
      out: (text) => write(text, 'stdout'),
      err: (text) => write(text, 'stderr'),
      logIn,
      editText,
      clearScreen,
      editor: {
        command: editor,
        open: (path) => host.runScript(`${editor} ${quote(path)}`, {}),
        discard: (path) => context.fs.rm(path, { force: true }),
      },
      fileSystemOf: (name) => network.fileSystem(name),
      runScript: (script, options) => this.#runScript(script, options, call, write),
      runOriginal: (args) => context.origCommand?.([...args]) ?? Promise.reject(new Error('no such command')),
      runCommand: async ([name = '', ...args], clock = host.clock) => {
        const command = REPLACEMENTS.has(name) ? undefined : this.#command(name);
        if (command) return command(args, this.#host({ ...call, clock }, write));
        return this.#runScript([name, ...args].map(quote).join(' '), { stdin: host.stdin }, { ...call, clock }, write);
      },
    };
    return host;
  }

  async #runScript(script: string, options: ScriptOptions, call: Call, write: Write): Promise<number> {
    const { context } = call;
    const exported = Object.entries(context.exportedEnv ?? {}).filter(([name]) => !isRouteVariable(name));
    const env = options.hostname ? {} : { ...Object.fromEntries(exported), PWD: context.cwd };
    const session = await this.openSession(options.hostname ?? call.hostname, write, env, call.clock);
    const parameters = await parse(options.args?.length ? `set -- ${options.args.map(quote).join(' ')}` : '');
    const { statements, error } = await parse(script);
    routeToTerminal(statements);
    const signal = context.signal ?? this.#guard.signal;
    const isOpen = await this.#guard.nestedShell(() =>
      session.run([...parameters.statements, ...statements], signal, options.stdin),
    );
    if (!error || !isOpen) return session.status;
    write(error, 'stderr');
    return SYNTAX_ERROR;
  }
}
