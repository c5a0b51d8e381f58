import type { Node, Pod, ResourceList } from '../api/types/index.ts';
import type { Context } from '../apiserver/context.ts';
import { KUBELET_CONFIG, KUBELET_CONFIG_PATH, MANIFEST_FOLDER } from './config.ts';

/** The computer behind a Node. Immutable; change it through `Machines`. */
export interface Machine {
  readonly name: string;
  readonly isConnected: boolean;
  readonly isKubeletRunning: boolean;
  /** Its disk, by absolute path. */
  readonly files: Readonly<Record<string, string>>;
  /** Its place in order of arrival, which gives it its addresses. */
  readonly index: number;
  readonly capacity?: ResourceList;
  /** As the kubelet read it when it last started. */
  readonly staticPodPath?: string;
  /** Why the kubelet exited, while systemd keeps trying to start it. */
  readonly kubeletFailure?: string;
  /** As its kubelet last judged, whether or not it could say so. */
  readonly hasMemoryPressure?: boolean;
  /** A kubelet creates its Node once each time it starts. */
  readonly isRegistered: boolean;
}

/** `instant` pods start and stop with no story in between; `realistic` ones have a container lifecycle. */
export type Runtime = 'instant' | 'realistic';

const FRESH_DISK = { [KUBELET_CONFIG_PATH]: KUBELET_CONFIG };

export function addressOf({ index }: Machine): string {
  return `172.18.${Math.floor(index / 250)}.${2 + (index % 250)}`;
}

/** The first three parts of the addresses of a machine's pods. */
export function podSubnetOf({ index }: Machine): string {
  return `10.${(244 + (index >> 8)) % 256}.${index % 256}`;
}

/** The table of machines, which the parts of the kubelet share. */
export class Fleet {
  /** The uids of the pods that came from a real cluster, which only `InheritedPods` looks after. */
  readonly inherited: Map<string, true>;
  readonly #context: Context;
  readonly #machines: Map<string, Machine>;
  readonly #settings: Map<string, Runtime>;
  readonly #listeners: ((node: string) => void)[] = [];

  constructor(context: Context) {
    this.#context = context;
    this.inherited = context.sim.table('kubelet/inherited');
    this.#machines = context.sim.table('kubelet/machines');
    this.#settings = context.sim.table('kubelet/settings');
  }

  get runtime(): Runtime {
    return this.#settings.get('runtime') ?? 'instant';
  }

  set runtime(runtime: Runtime) {
    this.#settings.set('runtime', runtime);
  }

  all(): ReadonlyMap<string, Machine> {
    return this.#machines;
  }

  get(node: string): Machine | undefined {
    return this.#machines.get(node);
  }

  /** Gives a Node a machine, unless one of that name has outlived an earlier Node. */
  adopt({ metadata: { name }, status: { capacity } }: Node): void {
    if (this.#machines.has(name)) return;
    this.#machines.set(name, {
      name,
      index: this.#machines.size,
      capacity,
      isConnected: true,
      isKubeletRunning: true,
      isRegistered: true,
      files: FRESH_DISK,
      staticPodPath: MANIFEST_FOLDER,
    });
  }

  update(node: string, change: Partial<Machine>): void {
    const machine = this.#machines.get(node);
    if (machine) this.#machines.set(node, { ...machine, ...change });
  }

  isInherited(pod: Pod): boolean {
    return this.inherited.size > 0 && this.inherited.has(pod.metadata.uid);
  }

  /** Whether the node's kubelet can talk to the API server. */
  isOnline(node: string): boolean {
    const machine = this.#machines.get(node);
    return machine?.isKubeletRunning === true && machine.isConnected && this.#context.api.isUp;
  }

  /** Calls back when a kubelet may have missed something, and must look at all its pods again. */
  onResync(listener: (node: string) => void): void {
    this.#listeners.push(listener);
  }

  resync(node: string): void {
    for (const listener of this.#listeners) listener(node);
  }

  /** Writes a line of `journalctl -u kubelet`. */
  log(node: string, severity: 'I' | 'W' | 'E', file: string, message: string): void {
    this.#context.sim.logs.klog(journalOf(node), severity, file, message);
  }
}

export function journalOf(node: string): string {
  return `kubelet/${node}`;
}
