import type { Node, Pod } from '../../api/types/index.ts';
import type { Cache } from '../cache/cache.ts';
import type { NodeInfo } from '../cache/node-info.ts';
import type { NodeSet } from '../cache/node-set.ts';
import type { PodInfo } from '../cache/pod-info.ts';
import type { PluginName } from '../decision.ts';

export const MAX_SCORE = 100;

/** Why a node will not do. Plugins reuse one object for each distinct answer. */
export interface Rejection {
  readonly plugin: PluginName;
  readonly reasons: readonly string[];
  /** Whether removing pods from the node could change the answer, which makes preemption worth trying there. */
  readonly isResolvable: boolean;
}

export function rejection(plugin: PluginName, reason: string, { isResolvable = false } = {}): Rejection {
  return { plugin, reasons: [reason], isResolvable };
}

/** One plugin's test, set up for one pod. */
export interface Filter {
  check(node: NodeInfo): Rejection | undefined;
  /** A quick pass that spares most nodes their `check`: sets the mark of each node in a range of indexes that might fail it. */
  markSuspects?(from: number, to: number, marks: Uint8Array): void;
  /** Brings what was worked out beforehand up to date, when preemption tries a node with a pod more or less. */
  count?(other: PodInfo, node: NodeInfo, delta: 1 | -1): void;
}

/** A change to an object: `before` is absent if it is new, and `after` if it is gone. */
export interface Transition<T> {
  readonly before?: T;
  readonly after?: T;
}

/** Says which of the pods that this plugin turned down deserve another try; nothing, if none can. */
export type Hint<T> = (change: Transition<T>) => ((waiting: Pod) => boolean) | undefined;

/** A pod that a plugin cannot evaluate at all. It is retried after its backoff. */
export class SchedulerError extends Error {}

export interface Plugin {
  readonly name: PluginName;
  /** The only nodes worth filtering, or why there are none. */
  narrow?(pod: Pod): string[] | Rejection | undefined;
  /** Nothing, if the plugin has no objection to any node for this pod. */
  filter?(info: PodInfo, cache: Cache): Filter | undefined;
  /** Why the pod cannot be scored, if it cannot. */
  preScore?(pod: Pod): string | undefined;
  /**
   * Writes a score from 0 to 100 for each node into the zeroed `scores`, or returns false to skip the pod.
   * Where every node gets the same score, it may return that instead.
   */
  score?(info: PodInfo, feasible: NodeSet, scores: Uint8Array, cache: Cache): boolean | { all: number };
  readonly onNode?: Hint<Node>;
  /** About a pod that holds, or held, a place on some node. If it was only nominated, `before` has no node. */
  readonly onBoundPod?: Hint<Pod>;
  /** Whether this update to the waiting pod itself deserves another try. */
  onOwnUpdate?(before: Pod, after: Pod): boolean;
}

/** Scales the nodes' figures so that the highest gets 100. `figures` is by node index. */
export function scaleToMax({ indexes }: NodeSet, figures: Int32Array, scores: Uint8Array): void {
  let max = 0;
  for (let i = 0; i < indexes.length; i++) max = Math.max(max, figures[indexes[i] as number] as number);
  if (max === 0) return;
  for (let i = 0; i < indexes.length; i++) scores[i] = (MAX_SCORE * (figures[indexes[i] as number] as number)) / max;
}

/** For a plugin that judges a node alone: retry when a node that would have been refused no longer is. */
export function whenNodeStartsToFit(fits: (pod: Pod, node: Node) => boolean): Hint<Node> {
  return ({ before, after }) => after && ((pod) => fits(pod, after) && !(before && fits(pod, before)));
}

export function gainedTolerations(before: Pod, after: Pod): boolean {
  return before.spec.tolerations?.length !== after.spec.tolerations?.length;
}
