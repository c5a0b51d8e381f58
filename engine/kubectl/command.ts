import type { Cluster } from '../cluster/cluster.ts';
import type { Flags, FlagValues } from './flags.ts';
import type { Host } from './host.ts';

/** One run of a command. */
export interface Invocation<F extends Flags = Record<never, never>> {
  readonly host: Host;
  readonly cluster: Cluster;
  /** The command as typed in full, such as `kubectl create deployment`. */
  readonly path: string;
  /** What is left once the command's name and the flags are gone, including all that follows `--`. */
  readonly args: readonly string[];
  /** How many of `args` came before `--`, if there was one. */
  readonly dashAt: number | undefined;
  readonly flags: FlagValues<F>;
  /** The long names of the flags that were typed. */
  readonly given: ReadonlySet<string>;
  /** From `-n`, or else from the current context. */
  readonly namespace: string;
  /** Whether `-n` chose the namespace, in which case a manifest may not name another. */
  readonly explicitNamespace: boolean;
  /** Prints `Warning: ...`, once for each message. It fits `WriteOptions.warn`. */
  readonly warn: (message: string) => void;
  /** Notes a failure and carries on. All of them print when the command ends, and it exits with 1. */
  readonly fail: (error: unknown) => void;
  /** The manifests read so far, by source. If the command fails, they are searched for a cause. */
  readonly texts: Map<string, string>;
}

/** A command is data, so that help, completion and the table of what is supported can be derived from it. */
export interface Command<F extends Flags = Flags> {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly summary: string;
  /** What follows the command's name, such as `TYPE [NAME...]`. */
  readonly usage?: string;
  readonly flags?: F;
  readonly subcommands?: readonly Command[];
  /** Runs while the API server is down. So does any command that is given `--dry-run=client`. */
  readonly offline?: boolean;
  /** The exit status of a failure, for a command to which 1 means something else. */
  readonly failureStatus?: number;
  /** Throws to fail. A command that only groups subcommands has none. */
  run?(call: Invocation<F>): void | Promise<void>;
}

/** Types `call.flags` from the declared flags. */
export function defineCommand<const F extends Flags = Record<never, never>>(command: Command<F>): Command {
  return command as unknown as Command;
}
