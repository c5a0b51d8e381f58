/** A running program, such as `kube-scheduler`, and the flags it was started with. */
export interface Process {
  readonly program: string;
  readonly args: readonly string[];
  /** The text of its `--config` file, as it was when the program started. */
  readonly config?: string;
  /** The hostname inside its container, if it runs in one. */
  readonly host?: string;
}

/** What a program can see from inside its container. */
export interface Surroundings {
  readFile(path: string): string | undefined;
  /** Whether a volume covers the path. */
  isMounted(path: string): boolean;
  readonly hasServiceAccount: boolean;
}

/** How a program's start went. */
export interface Launch extends Pick<Process, 'config'> {
  readonly output: readonly string[];
  /** Set if it refused to run. */
  readonly exitCode?: number;
}

type Launcher = (args: readonly string[], around: Surroundings) => Launch;

/** The value of `--name=value` or `--name value`. The last one wins. */
export function flagIn(args: readonly string[], name: string): string | undefined {
  if (args.length === 0) return undefined;
  const [bare, joined] = [`--${name}`, `--${name}=`];
  const index = args.findLastIndex((arg) => arg === bare || arg.startsWith(joined));
  const arg = args[index];
  if (arg === undefined) return undefined;
  return arg.includes('=') ? arg.slice(arg.indexOf('=') + 1) : args[index + 1];
}

/**
 * The control plane programs that are running now. A kubelet starts and stops them with their containers;
 * in a cluster whose control plane is outside it, they are simply always there.
 */
export class Processes {
  readonly #running: Map<string, Process>;
  /** The first instance of each program. */
  readonly #byProgram = new Map<string, Process>();
  readonly #launchers = new Map<string, Launcher>();
  readonly #listeners: ((program: string) => void)[] = [];

  constructor(table: Map<string, Process>) {
    this.#running = table;
    this.#reindex();
  }

  /** `id` names the instance, since a program can run more than once. */
  start(id: string, process: Process): void {
    this.#running.set(id, process);
    this.#notify(process.program);
  }

  stop(id: string): void {
    const process = this.#running.get(id);
    if (!process) return;
    this.#running.delete(id);
    this.#notify(process.program);
  }

  find(program: string): Process | undefined {
    return this.#byProgram.get(program);
  }

  areRunning(programs: readonly string[]): boolean {
    for (const program of programs) if (!this.#byProgram.has(program)) return false;
    return true;
  }

  /** By id, the longest running first. */
  instances(program: string): [id: string, process: Process][] {
    return [...this.#running].filter(([, process]) => process.program === program);
  }

  /** A flag of a program's first instance. */
  flag(program: string, name: string): string | undefined {
    return flagIn(this.find(program)?.args ?? [], name);
  }

  /** Lets a component say how its program starts, so that a kubelet need know nothing of it. */
  define(program: string, launcher: Launcher): void {
    this.#launchers.set(program, launcher);
  }

  launch({ program, args }: Process, around: Surroundings): Launch | undefined {
    return this.#launchers.get(program)?.(args, around);
  }

  onChange(listener: (program: string) => void): void {
    this.#listeners.push(listener);
  }

  #reindex(): void {
    this.#byProgram.clear();
    for (const process of this.#running.values()) {
      if (!this.#byProgram.has(process.program)) this.#byProgram.set(process.program, process);
    }
  }

  #notify(program: string): void {
    this.#reindex();
    for (const listener of this.#listeners) listener(program);
  }
}

/** What must be running for the API, the scheduler and the controllers to do anything. */
export const API_PROGRAMS: readonly string[] = ['etcd', 'kube-apiserver'];
export const SCHEDULER_PROGRAMS: readonly string[] = [...API_PROGRAMS, 'kube-scheduler'];
export const CONTROLLER_PROGRAMS: readonly string[] = [...API_PROGRAMS, 'kube-controller-manager'];
