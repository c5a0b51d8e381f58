// What containers and nodes use: their loads, as far as limits and the machine allow.
import { sameValue } from '../api/objects.ts';
import { resourceAmount } from '../api/pod-resources.ts';
import { isMirrorPod } from '../api/pods.ts';
import { SECOND } from '../api/time.ts';
import type { Context } from '../apiserver/context.ts';
import { type ContainerCgroup, cgroupOfRun, cgroupOfStatus, type PodCgroup } from './cgroups.ts';
import { isThrottled, shareCpu } from './cpu-shares.ts';
import type { Fleet } from './fleet.ts';
import { MEBIBYTE, memoryAt } from './load.ts';
import type { Runs } from './runs.ts';

export { declaredUsage, MEBIBYTE, USAGE_ANNOTATION } from './load.ts';

export interface Usage {
  /** In thousandths of a core. */
  readonly cpu: number;
  /** In bytes. */
  readonly memory: number;
}

export interface PodUsage extends Usage {
  readonly isThrottled: boolean;
}

/** What ran on a node from `since` until the next epoch. Usage at any instant in between follows from it. */
export interface Epoch {
  readonly since: number;
  /** Whether its kubelet could be asked. */
  readonly isReachable: boolean;
  readonly pods: readonly PodCgroup[];
}

/** The default hard eviction threshold for `memory.available`. */
export const MEMORY_THRESHOLD = 100 * MEBIBYTE;
/** The operating system, the kubelet and the container runtime. */
const SYSTEM: Usage = { cpu: 40, memory: 400 * MEBIBYTE };
/** Two of the metrics server's scrapes. */
const HISTORY = 30 * SECOND;

export function totalUsage(parts: readonly Usage[]): Usage {
  return parts.reduce((a, b) => ({ cpu: a.cpu + b.cpu, memory: a.memory + b.memory }), { cpu: 0, memory: 0 });
}

/** The instant runtime kills nothing, so a container there stays at its limit. */
export function containerMemory({ load, memoryLimit }: ContainerCgroup, time: number): number {
  return Math.min(memoryAt(load, time), memoryLimit || Number.POSITIVE_INFINITY);
}

/** Measures nodes when asked, and remembers their recent past when they change. It does nothing in between. */
export class Meter {
  readonly #context: Context;
  readonly #fleet: Fleet;
  readonly #runs: Runs;
  readonly #history: Map<string, readonly Epoch[]>;

  constructor(context: Context, fleet: Fleet, runs: Runs) {
    this.#context = context;
    this.#fleet = fleet;
    this.#runs = runs;
    this.#history = context.sim.table('kubelet/usage-history');
  }

  cgroups(node: string): PodCgroup[] {
    const { sim, store } = this.#context;
    const instant = this.#fleet.runtime === 'instant' ? store.podsOnNode(node).filter((pod) => !isMirrorPod(pod)) : [];
    return [...this.#runs.onNode(node).flatMap((run) => cgroupOfRun(run, sim.now)), ...instant.flatMap(cgroupOfStatus)];
  }

  /** Infinite for a resource that the node does not state. */
  capacity(node: string): Usage {
    const list = this.#context.store.get('Node', node)?.status.capacity ?? this.#fleet.get(node)?.capacity;
    const amount = (name: string): number => resourceAmount(list, name) || Number.POSITIVE_INFINITY;
    return { cpu: amount('cpu'), memory: amount('memory') };
  }

  /** What a node uses besides its containers: at most half of a very small one. */
  system(node: string): Usage {
    const { cpu, memory } = this.capacity(node);
    return { cpu: Math.min(SYSTEM.cpu, cpu / 2), memory: Math.min(SYSTEM.memory, Math.floor(memory / 2)) };
  }

  /** What all its pods can use together before the kernel kills one. Their cgroup's limit leaves out what is reserved. */
  memoryForPods(node: string): number {
    const allocatable = resourceAmount(this.#context.store.get('Node', node)?.status.allocatable, 'memory');
    const free = this.capacity(node).memory - this.system(node).memory;
    return allocatable > 0 ? Math.min(free, allocatable + MEMORY_THRESHOLD) : free;
  }

  cpuShares(node: string, pods: readonly PodCgroup[], time: number): Map<ContainerCgroup, number> {
    return shareCpu(pods, this.capacity(node).cpu - this.system(node).cpu, time);
  }

  /** A node's usage now, and that of each pod with a running container, by `namespace/name`. */
  measure(node: string): { total: Usage; pods: Map<string, PodUsage> } {
    const { now } = this.#context.sim;
    const cgroups = this.cgroups(node);
    const shares = this.cpuShares(node, cgroups, now);
    const parts = [this.system(node)];
    const pods = new Map<string, PodUsage>();
    for (const pod of cgroups) {
      const { cpu, memory } = totalUsage(
        pod.containers.map((each) => ({ cpu: shares.get(each) ?? 0, memory: containerMemory(each, now) })),
      );
      parts.push({ cpu, memory });
      pods.set(pod.key, { cpu: Math.round(cpu), memory, isThrottled: isThrottled(pod, now) });
    }
    const { cpu, memory } = totalUsage(parts);
    return { total: { cpu: Math.round(cpu), memory: Math.min(memory, this.capacity(node).memory) }, pods };
  }

  /** The oldest first. They reach back at least 30 s, unless the machine is newer. */
  history(node: string): readonly Epoch[] {
    return this.#history.get(node) ?? [];
  }

  remember(node: string, pods: readonly PodCgroup[]): void {
    const { now } = this.#context.sim;
    const machine = this.#fleet.get(node);
    const isReachable = machine?.isKubeletRunning === true && machine.isConnected;
    const epochs = this.history(node);
    const latest = epochs.at(-1);
    if (latest?.isReachable === isReachable && sameValue(latest.pods, pods)) return;
    const kept = epochs.filter(({ since }, index) => since < now && (epochs[index + 1]?.since ?? now) >= now - HISTORY);
    this.#history.set(node, [...kept, { since: now, isReachable, pods }]);
  }
}
