import { isomorphicDecode } from '@exodus/bytes/encoding-lite.js';
import { Bash, type CustomCommand, defineCommand, type MountableFs } from 'just-bash';
import type { Files } from '../kubectl/host.ts';
import { Devices, type OnLoopTurn, type Write } from './devices.ts';
import { filesAt } from './host.ts';
import { EXECUTION_LIMITS, explainLimits, LIMIT_STATUS, MAX_TEXT_LENGTH } from './limits.ts';
import { HOME } from './network.ts';
import { isPlain } from './plain.ts';
import { isRouteVariable, routeToTerminal, withoutRouteTraces } from './routing.ts';
import {
  type FunctionDefinition,
  literal,
  nodesOf,
  type Parsed,
  parse,
  plainText,
  type SimpleCommand,
  type Statement,
  simpleCommand,
  statement,
  type Word,
} from './syntax.ts';
import { TEXT_TOOLS } from './text-tools.ts';

const CARRIED_OPTIONS = ['errexit', 'nounset', 'pipefail', 'allexport', 'noclobber', 'noglob', 'xtrace'];

let saveCommand: Promise<Parsed> | undefined;

export interface SessionOptions {
  readonly hostname: string;
  readonly fs: MountableFs;
  readonly commands: readonly CustomCommand[];
  readonly write: Write;
  readonly onLoopTurn: OnLoopTurn;
  readonly env?: Readonly<Record<string, string>>;
}

/** One bash process on one computer. just-bash starts afresh at each `exec`, so this carries the state across. */
export class Session {
  readonly hostname: string;
  /** `$?` */
  status = 0;
  /** Whether it has run only programs, so that its folder, variables and functions are those of a new shell. */
  isPristine = true;
  readonly #bash: Bash;
  readonly #write: Write;
  #env: Record<string, string>;
  #functions = new Map<string, FunctionDefinition>();
  #arrays = '';
  /** What the next `exec` runs in place of its source text. */
  #next: Statement[] | undefined;
  #saved: readonly string[] | undefined;

  constructor({ hostname, fs, commands, write, onLoopTurn, env }: SessionOptions) {
    this.hostname = hostname;
    this.#write = (text, stream) => {
      const shown = withoutRouteTraces(stream === 'stderr' ? explainLimits(text) : text);
      if (shown) write(shown, stream);
    };
    fs.mount('/dev', new Devices(this.#write, onLoopTurn));
    const save = defineCommand('__save', async (args) => {
      this.#saved = args;
      return { stdout: '', stderr: '', exitCode: 0 };
    });
    this.#bash = new Bash({
      fs,
      cwd: env?.PWD ?? HOME,
      env: { HOME, USER: 'root', HOSTNAME: hostname, SHELL: '/bin/bash', ...env },
      customCommands: [...TEXT_TOOLS, ...commands, save],
      executionLimits: EXECUTION_LIMITS,
      processInfo: { uid: 0, gid: 0 },
      // It replaces globals while a script runs, which the page and the simulation share.
      defenseInDepth: false,
    });
    this.#bash.registerTransformPlugin({
      name: 'statements',
      transform: ({ ast }) => {
        const statements = this.#next ?? ast.statements;
        this.#next = undefined;
        return { ast: { ...ast, statements } };
      },
    });
    this.#env = this.#bash.getEnv();
  }

  get cwd(): string {
    return this.#env.PWD ?? HOME;
  }

  get files(): Files {
    return filesAt(this.#bash.fs, this.cwd);
  }

  /** Runs statements that have been routed. Resolves to false if they ended the shell, as `exit` does. */
  async run(statements: readonly Statement[], signal: AbortSignal, stdin?: Uint8Array): Promise<boolean> {
    this.#saved = undefined;
    // Carrying the state across takes five more commands, which most statements can do without.
    const isStateless = this.#isUncustomised() && isPlain(statements);
    this.isPristine &&= isStateless;
    this.#next = isStateless ? [...statements] : [...this.#prologue(), ...statements, await epilogue(statements)];
    const result = await this.#bash
      .exec(':', {
        env: this.#env,
        replaceEnv: true,
        cwd: this.cwd,
        signal,
        ...(stdin && { stdin: isomorphicDecode(stdin), stdinKind: 'bytes' }),
      })
      .catch((error) => {
        // A redirection passes on the error of a file that grew too large.
        if (!signal.aborted) throw error;
      });
    if (!result || signal.aborted) return false;
    this.#write(result.stdout, 'stdout');
    this.#write(result.stderr, 'stderr');
    this.status = result.exitCode;
    if (isStateless) return result.exitCode !== LIMIT_STATUS;
    if (!this.#saved) return false;
    await this.#keep(statements, result.env, this.#saved);
    return true;
  }

  async #statementsIn(path: string): Promise<readonly Statement[]> {
    const { fs } = this.#bash;
    const { statements } = await parse(await fs.readFile(fs.resolvePath(this.cwd, path)).catch(() => ''));
    routeToTerminal(statements);
    return statements;
  }

  #options(): string[] {
    return (this.#env.SHELLOPTS ?? '').split(':').filter((name) => CARRIED_OPTIONS.includes(name));
  }

  /** Whether no function, alias or option can change what a command means. */
  #isUncustomised(): boolean {
    const hasAliases = Object.keys(this.#env).some((name) => name.startsWith('BASH_ALIAS_'));
    return this.#functions.size === 0 && !hasAliases && this.#options().length === 0;
  }

  #prologue(): Statement[] {
    const lastStatus = statement(simpleCommand('exit', literal(String(this.status))));
    return [
      statement(simpleCommand('shopt', literal('-s'), literal('expand_aliases'))),
      ...[...this.#functions.values()].map((definition) => statement(definition)),
      ...(this.#arrays ? [statement(simpleCommand('eval', literal(this.#arrays)))] : []),
      ...this.#options().map((name) => statement(simpleCommand('set', literal('-o'), literal(name)))),
      // `(exit N) && :` sets `$?` without tripping `set -e`.
      ...(this.status
        ? [statement({ type: 'Subshell', body: [lastStatus], redirections: [] }, simpleCommand(':'))]
        : []),
    ];
  }

  async #keep(statements: readonly Statement[], env: Record<string, string>, saved: readonly string[]): Promise<void> {
    const [status = '0', options = '', declarations = '', ...sourced] = saved;
    this.status = Number(status);
    this.#env = Object.fromEntries(
      Object.entries(env).filter(([name, value]) => !isRouteVariable(name) && value.length < MAX_TEXT_LENGTH),
    );
    this.#env.SHELLOPTS = options;
    for (const node of nodesOf([await Promise.all(sourced.map((path) => this.#statementsIn(path))), statements])) {
      if (node.type === 'FunctionDef')
        this.#functions.set((node as FunctionDefinition).name, node as FunctionDefinition);
    }
    const lines = declarations.split(/\n(?=declare -)/);
    for (const name of this.#functions.keys()) if (!lines.includes(`declare -f ${name}`)) this.#functions.delete(name);
    this.#arrays = lines.filter((line) => /^declare -[aA]\w* (?!PIPESTATUS|BASH_)/.test(line)).join('\n');
  }
}

/** The files that `source` is given. just-bash cannot print a function, so theirs are read again. */
function sourcedFiles(statements: readonly Statement[]): Word[] {
  return nodesOf(statements)
    .filter((node): node is SimpleCommand => node.type === 'SimpleCommand')
    .filter(({ name }) => ['source', '.'].includes(plainText(name) ?? ''))
    .flatMap(({ args }) => args.slice(0, 1))
    .filter((word) => !nodesOf(word).some(({ type }) => type?.endsWith('Substitution')));
}

/** Hands the state to `__save`, which is not reached if the shell exits. */
async function epilogue(statements: readonly Statement[]): Promise<Statement> {
  saveCommand ??= parse('__save "$?" "$SHELLOPTS" "$(declare -F; declare -a; declare -A)" 2>/dev/null');
  const save = (await saveCommand).statements[0]?.pipelines[0]?.commands[0] as SimpleCommand;
  const body = [statement({ ...save, args: [...save.args, ...sourcedFiles(statements)], redirections: [] })];
  // As a group, so that the redirection also hides what `set -x` prints.
  return statement({ type: 'Group', body, redirections: save.redirections });
}
