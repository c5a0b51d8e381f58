import { priorityOf } from '../api/pods.ts';
import type { Cache } from './cache/cache.ts';
import type { NodeInfo } from './cache/node-info.ts';
import type { PodInfo } from './cache/pod-info.ts';
import { type Filter, type Rejection, rejection } from './plugins/plugin.ts';
import type { Profile } from './profile.ts';

/** The pods that are waiting for room that preemption made, by node name. */
export type Nominations = ReadonlyMap<string, readonly PodInfo[]>;

/** A profile's filters, set up for one pod. */
export class Filters {
  readonly #info: PodInfo;
  readonly #filters: Filter[] = [];
  readonly #nominations: Nominations;
  readonly #hasNominations: boolean;

  constructor(info: PodInfo, profile: Profile, cache: Cache, nominations: Nominations) {
    this.#info = info;
    for (const plugin of profile.filters) {
      const filter = plugin.filter?.(info, cache);
      if (filter) this.#filters.push(filter);
    }
    this.#nominations = nominations;
    this.#hasNominations = nominations.size > 0;
  }

  /** The pod has to fit both with and without the nominated pods that rank at least as high. */
  check(node: NodeInfo): Rejection | undefined {
    return this.#hasNominations ? this.#runWithNominated(node) : this.#run(node);
  }

  #runWithNominated(node: NodeInfo): Rejection | undefined {
    const { pod } = this.#info;
    const ahead = (this.#nominations.get(node.name) ?? []).filter(
      (other) => other.pod.metadata.uid !== pod.metadata.uid && priorityOf(other.pod) >= priorityOf(pod),
    );
    for (const other of ahead) this.count(other, node, 1);
    const refusal = this.#run(node);
    for (const other of ahead) this.count(other, node, -1);
    return refusal ?? (ahead.length > 0 ? this.#run(node) : undefined);
  }

  /** Pretends that a pod has come to the node or left it. The caller must undo it. */
  count(other: PodInfo, node: NodeInfo, delta: 1 | -1): void {
    node.count(other, delta);
    for (const filter of this.#filters) filter.count?.(other, node, delta);
  }

  #run(node: NodeInfo): Rejection | undefined {
    const filters = this.#filters;
    for (let i = 0; i < filters.length; i++) {
      const refusal = (filters[i] as Filter).check(node);
      if (refusal) return refusal;
    }
    return undefined;
  }
}

/** What one pass over the nodes found. The next search overwrites its `codes` and `feasible`. */
export interface Search {
  /** The names of the nodes to look at. The pass began at `start`, and wrapped around. */
  readonly names: readonly string[];
  readonly start: number;
  /** For each node looked at, in turn: 0 if it is feasible, or else the place of its rejection in `rejections`, from 1. */
  readonly codes: readonly number[];
  readonly rejections: readonly Rejection[];
  readonly feasible: readonly NodeInfo[];
  /** What goes for every node that is not in `names`. */
  readonly others?: Rejection;
  /** Whether the pod was turned down as it stands, with no node looked at. */
  readonly isHopeless?: boolean;
}

const MIN_NODES_TO_FIND = 100;

/** `percentageOfNodesToScore` by default: half of a hundred nodes, falling to a twentieth of many thousand. */
function nodesToFind(total: number): number {
  const percentage = Math.max(5, 50 - Math.floor(total / 125));
  return Math.max(MIN_NODES_TO_FIND, Math.floor((total * percentage) / 100));
}

// Reused, since making them anew for each pod would cost as much as the filters do.
const codes: number[] = [];
const feasible: NodeInfo[] = [];

function scan(nodes: readonly NodeInfo[], names: readonly string[], offset: number, filters: Filters): Search {
  const total = nodes.length;
  const wanted = nodesToFind(total);
  const start = offset % (total || 1);
  const rejections: Rejection[] = [];
  let looked = 0;
  let found = 0;
  for (let index = start; looked < total && found < wanted; index++) {
    if (index === total) index = 0;
    const node = nodes[index] as NodeInfo;
    const refusal = filters.check(node);
    if (refusal === undefined) feasible[found++] = node;
    codes[looked++] = refusal === undefined ? 0 : rejections.indexOf(refusal) + 1 || rejections.push(refusal);
  }
  codes.length = looked;
  feasible.length = found;
  return { names, start, codes, rejections, feasible };
}

/** For each node looked at, in turn: why not, or nothing if it is feasible. */
export function verdictsOf(search: Search): (Rejection | undefined)[] {
  return search.codes.map((code) => (code === 0 ? undefined : search.rejections[code - 1]));
}

/** Looks for feasible nodes from `offset` on, and stops when it has enough. */
export function findFeasibleNodes(
  { pod }: PodInfo,
  profile: Profile,
  filters: Filters,
  cache: Cache,
  offset: number,
): Search {
  const nominated = cache.node(pod.status.nominatedNodeName);
  if (nominated && !filters.check(nominated)) return scan([nominated], [nominated.name], 0, filters);
  for (const plugin of profile.filters) {
    const narrowed = plugin.narrow?.(pod);
    if (!narrowed) continue;
    if (!Array.isArray(narrowed)) return { ...scan([], [], 0, filters), others: narrowed, isHopeless: true };
    const nodes = narrowed.flatMap((name) => cache.node(name) ?? []);
    const others = rejection(plugin.name, `node(s) didn't satisfy plugin(s) [${plugin.name}]`);
    return {
      ...scan(
        nodes,
        nodes.map(({ name }) => name),
        offset,
        filters,
      ),
      others,
    };
  }
  return scan(cache.list.nodes, cache.list.names, offset, filters);
}

/** The name of the node that a search looked at in its turn `turn`. */
export function nameAt({ names, start }: Pick<Search, 'names' | 'start'>, turn: number): string {
  return names[(start + turn) % names.length] as string;
}
