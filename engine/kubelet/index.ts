// CONTRACT SKELETON: the public signatures are fixed; more may be added.

import type { Pod } from '../api/types/index.ts';
import type { Context } from '../apiserver/context.ts';
import type { LogLine } from '../sim/logs.ts';

/** The computer behind a Node. Immutable; change it through `Machines`. */
export interface Machine {
  readonly name: string;
  readonly isConnected: boolean;
  readonly isKubeletRunning: boolean;
  /** Its disk, by absolute path. */
  readonly files: Readonly<Record<string, string>>;
}

/** A container as the node's runtime sees it, with or without an API object. */
export interface RuntimeContainer {
  readonly id: string;
  readonly name: string;
  readonly image: string;
  readonly command: readonly string[];
  readonly pod: Pod;
  readonly isRunning: boolean;
  readonly createdAt: number;
  readonly attempt: number;
}

/** Every node's machine and kubelet. Like any write, a change takes effect when the simulation next settles. */
export class Machines {
  constructor(_context: Context) {}
  list(): Machine[] {
    return [];
  }
  get(_node: string): Machine | undefined {
    return undefined;
  }
  setConnected(_node: string, _connected: boolean): void {}
  stopKubelet(_node: string): void {}
  /** Reads the kubelet's configuration file afresh. */
  startKubelet(_node: string): void {}
  writeFile(_node: string, _path: string, _text: string): void {}
  removeFile(_node: string, _path: string): void {}
  containers(_node: string): RuntimeContainer[] {
    return [];
  }
  /** What `journalctl -u kubelet` shows. */
  journal(_node: string): readonly LogLine[] {
    return [];
  }
  /** What `kubectl logs` shows. Throws the ApiError that a real cluster gives when it cannot. */
  containerLog(_pod: Pod, _container: string, _previous = false): readonly LogLine[] {
    return [];
  }
}
