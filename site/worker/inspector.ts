import type { Cluster } from '#engine/cluster/cluster.ts';
import type { Command } from './command.ts';
import type { CommandResult } from './programs.ts';

/** What a widget's `inspect` function is given. */
export interface Inspection<Input = undefined> {
  /** The reader's cluster. Only read it: try things on `cluster.fork()`. */
  readonly cluster: Cluster;
  /** What the widget last passed to `setInput`. */
  readonly input: Input;
  /** The virtual time at which the scenario opened, in milliseconds. */
  readonly start: number;
  /** Runs a command on a fork, with the scenario's files. */
  run(fork: Cluster, command: Command): Promise<CommandResult>;
  /** Replays the first `seconds` with the reader's actions, past and future, visiting each eventful instant. */
  walk(seconds: number, visit: (cluster: Cluster) => void): void;
}

export type Inspector = (inspection: Inspection<unknown>) => unknown;

const modules = import.meta.glob<{ inspect: Inspector }>('../widgets/*/inspect.ts');

export async function loadInspector(widget: string): Promise<Inspector> {
  const load = modules[`../widgets/${widget}/inspect.ts`];
  if (!load) throw new Error(`site/widgets/${widget}/inspect.ts does not exist`);
  return (await load()).inspect;
}
