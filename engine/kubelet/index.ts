import type { Pod } from '../api/types/index.ts';
import type { Context } from '../apiserver/context.ts';
import type { LogLine } from '../sim/logs.ts';
import { Fleet, type Machine } from './fleet.ts';
import { startInstantPods } from './instant-pods.ts';
import { NodeStatusReporter } from './node-status.ts';

export type { Machine };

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
  readonly #fleet: Fleet;
  readonly #nodes: NodeStatusReporter;
  constructor(context: Context) {
    this.#fleet = new Fleet(context);
    this.#nodes = new NodeStatusReporter(context, this.#fleet);
    startInstantPods(context, this.#fleet);
  }
  list(): Machine[] {
    return [...this.#fleet.all().values()];
  }
  get(node: string): Machine | undefined {
    return this.#fleet.get(node);
  }
  setConnected(node: string, isConnected: boolean): void {
    this.#fleet.update(node, { isConnected });
    this.#nodes.refresh(node);
  }
  stopKubelet(node: string): void {
    this.#fleet.update(node, { isKubeletRunning: false });
    this.#nodes.refresh(node);
  }
  startKubelet(node: string): void {
    this.#fleet.update(node, { isKubeletRunning: true });
    this.#nodes.refresh(node);
  }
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
