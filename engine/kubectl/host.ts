import type { Cluster } from '../cluster/cluster.ts';

/** Files as a command sees them. Relative paths start from its working folder. */
export interface Files {
  typeOf(path: string): Promise<'file' | 'directory' | undefined>;
  read(path: string): Promise<Uint8Array>;
  /** The names in a directory. */
  list(path: string): Promise<string[]>;
  write(path: string, text: string): Promise<void>;
}

/** Waiting, in virtual time. A script jumps ahead at once; the page's terminal follows the visible clock. */
export interface Clock {
  /** Resolves true once `done` holds, or false after `timeout` milliseconds. Ctrl-C rejects it. */
  waitUntil(done: () => boolean, timeout: number): Promise<boolean>;
  /** Whether someone is watching. If not, `-w` and `logs -f` print what there is and return. */
  readonly isLive: boolean;
}

/** The user's editor, for `kubectl edit`. */
export interface Editor {
  readonly command: string;
  /** Resolves to its exit status. */
  open(path: string): Promise<number>;
  /** Removes a temporary file. */
  discard(path: string): Promise<void>;
}

/** All that a command needs from whoever runs it: a shell, a widget's button or a test. */
export interface Host {
  readonly cluster: Cluster;
  readonly files: Files;
  readonly clock: Clock;
  readonly stdin: Uint8Array;
  readonly editor?: Editor;
  out(text: string): void;
  err(text: string): void;
}

/** Runs with the arguments after the program's name, and resolves to the exit status. */
export type Program = (args: readonly string[], host: Host) => Promise<number>;

export function jumpingClock(cluster: Cluster): Clock {
  const waitUntil: Clock['waitUntil'] = async (done, timeout) => {
    await cluster.customSchedulers.load();
    return cluster.sim.runUntil(done, timeout);
  };
  return { isLive: false, waitUntil };
}
