import type { Cache } from './cache/cache.ts';
import type { NodeInfo } from './cache/node-info.ts';
import type { NodeList } from './cache/node-list.ts';
import { NodeSet } from './cache/node-set.ts';
import type { PodInfo } from './cache/pod-info.ts';
import type { Filters } from './filtering.ts';
import { type Rejection, rejection, SchedulerError } from './plugins/plugin.ts';
import type { Profile } from './profile.ts';

/** What one pass over the nodes found. */
export interface Search {
  /** The names of the nodes to look at. The pass began at `start`, and wrapped around. */
  readonly names: readonly string[];
  readonly start: number;
  readonly looked: number;
  /** Two numbers for each rejected node: the turn in which it was looked at, and its place in `rejections`. */
  readonly rejected: readonly number[];
  readonly rejections: readonly Rejection[];
  /** The next search overwrites it. */
  readonly feasible: NodeSet;
  /** What goes for every node that is not in `names`. */
  readonly others?: Rejection;
  /** Whether the pod was turned down as it stands, with no node looked at. */
  readonly isHopeless?: boolean;
  /** Why a filter could not run. Such a search has no findings. */
  readonly error?: string;
}

const MIN_NODES_TO_FIND = 100;

/** Unless the profile says, half of a hundred nodes, falling to a twentieth of many thousand. */
function nodesToFind(total: number, { percentageOfNodesToScore }: Profile): number {
  const percentage = percentageOfNodesToScore || Math.max(5, 50 - Math.floor(total / 125));
  return Math.max(MIN_NODES_TO_FIND, Math.floor((total * percentage) / 100));
}

class Findings {
  looked = 0;
  found = 0;
  readonly rejected: number[] = [];
  readonly rejections: Rejection[] = [];
  readonly #list: NodeList;
  readonly #filters: Filters;

  constructor(list: NodeList, filters: Filters) {
    this.#list = list;
    this.#filters = filters;
  }

  /** Looks at the nodes in a range of indexes. */
  lookAt(from: number, to: number): void {
    const { nodes, marks, found: indexes } = this.#list;
    const turnOffset = this.looked - from;
    let { found } = this;
    this.#filters.markSuspects(from, to, marks);
    for (let index = from; index < to; index++) {
      const refusal = marks[index] === 0 ? undefined : this.#filters.check(nodes[index] as NodeInfo);
      if (refusal === undefined) indexes[found++] = index;
      else this.#reject(index + turnOffset, refusal);
    }
    this.found = found;
    this.looked += to - from;
  }

  asSearch(names: readonly string[], start: number, others?: Rejection, isHopeless = false): Search {
    const { looked, rejected, rejections } = this;
    const feasible = new NodeSet(this.#list, this.#list.found.subarray(0, this.found));
    return { names, start, looked, rejected, rejections, feasible, others, isHopeless };
  }

  #reject(turn: number, refusal: Rejection): void {
    const place = this.rejections.indexOf(refusal);
    this.rejected.push(turn, place < 0 ? this.rejections.push(refusal) - 1 : place);
  }
}

function searchAll(list: NodeList, offset: number, filters: Filters, profile: Profile): Search {
  const findings = new Findings(list, filters);
  const total = list.nodes.length;
  const wanted = nodesToFind(total, profile);
  // Each round looks at no more nodes than could still be wanted.
  while (findings.looked < total && findings.found < wanted) {
    const from = (offset + findings.looked) % total;
    findings.lookAt(from, from + Math.min(wanted - findings.found, total - findings.looked, total - from));
  }
  return findings.asSearch(list.names, offset % (total || 1));
}

function searchAmong(
  nodes: readonly NodeInfo[],
  list: NodeList,
  offset: number,
  filters: Filters,
  profile: Profile,
  others?: Rejection,
): Search {
  const findings = new Findings(list, filters);
  while (findings.looked < nodes.length && findings.found < nodesToFind(nodes.length, profile)) {
    const { index } = nodes[(offset + findings.looked) % nodes.length] as NodeInfo;
    findings.lookAt(index, index + 1);
  }
  return findings.asSearch(
    nodes.map(({ name }) => name),
    offset % (nodes.length || 1),
    others,
  );
}

function searchFor({ pod }: PodInfo, profile: Profile, filters: Filters, cache: Cache, offset: number): Search {
  const { list } = cache;
  const nominated = cache.node(pod.status.nominatedNodeName);
  if (nominated && !filters.check(nominated)) return searchAmong([nominated], list, 0, filters, profile);
  for (const plugin of profile.preFilters) {
    const narrowed = plugin.narrow?.(pod);
    if (!narrowed) continue;
    if (!Array.isArray(narrowed)) return new Findings(list, filters).asSearch([], 0, narrowed, true);
    const others = rejection(plugin.name, `node(s) didn't satisfy plugin(s) [${plugin.name}]`);
    return searchAmong(
      narrowed.flatMap((name) => cache.node(name) ?? []),
      list,
      offset,
      filters,
      profile,
      others,
    );
  }
  return searchAll(list, offset, filters, profile);
}

/** Looks for feasible nodes from `offset` on, and stops when it has enough. */
export function findFeasibleNodes(
  info: PodInfo,
  profile: Profile,
  filters: Filters,
  cache: Cache,
  offset: number,
): Search {
  try {
    return searchFor(info, profile, filters, cache, offset);
  } catch (error) {
    if (!(error instanceof SchedulerError)) throw error;
    return { ...new Findings(cache.list, filters).asSearch([], 0), error: error.message };
  }
}

/** For each node looked at, in turn: why not, or nothing if it is feasible. */
export function verdictsOf({
  looked,
  rejected,
  rejections,
}: Pick<Search, 'looked' | 'rejected' | 'rejections'>): (Rejection | undefined)[] {
  const verdicts = new Array<Rejection | undefined>(looked).fill(undefined);
  for (let i = 0; i < rejected.length; i += 2) verdicts[rejected[i] as number] = rejections[rejected[i + 1] as number];
  return verdicts;
}

/** The name of the node that a search looked at in its turn `turn`. */
export function nameAt({ names, start }: Pick<Search, 'names' | 'start'>, turn: number): string {
  return names[(start + turn) % names.length] as string;
}
