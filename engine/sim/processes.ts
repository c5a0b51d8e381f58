/** A running program, such as `kube-scheduler`, and the flags it was started with. */
export interface Process {
  readonly program: string;
  readonly args: readonly string[];
}

/**
 * The control plane programs that are running now. A kubelet starts and stops them with their containers;
 * in a cluster whose control plane is outside it, they are simply always there.
 */
export class Processes {
  readonly #running: Map<string, Process>;
  /** The first instance of each program. */
  readonly #byProgram = new Map<string, Process>();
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

  /** The value of `--name=value` or `--name value` on a running program. The last one wins. */
  flag(program: string, name: string): string | undefined {
    const args = this.find(program)?.args ?? [];
    if (args.length === 0) return undefined;
    const [bare, joined] = [`--${name}`, `--${name}=`];
    const index = args.findLastIndex((arg) => arg === bare || arg.startsWith(joined));
    const arg = args[index];
    if (arg === undefined) return undefined;
    return arg.includes('=') ? arg.slice(arg.indexOf('=') + 1) : args[index + 1];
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
