import type { ExecResult, IFileSystem } from 'just-bash';
import type { Clock, Files, Host } from '../kubectl/host.ts';

export interface EditRequest {
  readonly path: string;
  readonly text: string;
  readonly keys: 'vim' | 'nano';
  /** Where the cursor starts, as in `vi +12`. */
  readonly line?: number;
}

/** What an editor saved, in order. Only `:w OTHER` and the like give another path than the one that was opened. */
export type Saves = readonly { readonly path: string; readonly text: string }[];

/** Shows a text in an editor, and resolves once that closes. */
export type EditText = (request: EditRequest) => Promise<Saves>;

/** What the shell offers its own commands, beyond what kubectl needs. */
export interface ShellHost extends Host {
  /** The computer that the command runs on. */
  readonly hostname: string;
  readonly cwd: string;
  readonly fs: IFileSystem;
  /** What was typed, oldest first. */
  readonly history: readonly string[];
  /** Absent where there is no screen. */
  readonly editText: EditText | undefined;
  /** A call and not an escape sequence, so that no text from the cluster can do it. */
  clearScreen(): void;
  fileSystemOf(hostname: string): Promise<IFileSystem>;
  /** Runs a script in a new shell, with this command's output streams. */
  runScript(script: string, options: ScriptOptions): Promise<number>;
  /** Runs another command here, with this command's streams. */
  runCommand(argv: readonly string[], clock?: Clock): Promise<number>;
  /** Runs the just-bash command that this one replaces. */
  runOriginal(args: readonly string[]): Promise<ExecResult>;
  /** Sends the statements that follow to another computer, until `exit`. */
  logIn(hostname: string): Promise<void>;
}

export interface ScriptOptions {
  /** Another computer. Without it the shell is a child of this one, with its folder and exported variables. */
  readonly hostname?: string;
  readonly args?: readonly string[];
  readonly stdin?: Uint8Array;
}

export type HostCommand = (args: readonly string[], host: ShellHost) => Promise<number>;

/** Prints a line on stderr and gives the exit status to return. */
export function fail(host: Host, message: string, status = 1): number {
  host.err(`${message}\n`);
  return status;
}

export function notSimulated(host: Host, what: string, instead?: string): number {
  return fail(host, `${what} is not simulated${instead ? `; ${instead}` : ''}`);
}

export function filesAt(fs: IFileSystem, cwd: string): Files {
  const resolve = (path: string): string => fs.resolvePath(cwd, path);
  return {
    typeOf: async (path) => {
      if (!(await fs.exists(resolve(path)))) return undefined;
      return (await fs.stat(resolve(path))).isDirectory ? 'directory' : 'file';
    },
    read: (path) => fs.readFileBuffer(resolve(path)),
    list: (path) => fs.readdir(resolve(path)),
    write: (path, text) => fs.writeFile(resolve(path), text),
  };
}
