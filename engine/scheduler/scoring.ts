import type { Cache } from './cache/cache.ts';
import type { NodeInfo } from './cache/node-info.ts';
import type { PodInfo } from './cache/pod-info.ts';
import type { PluginName } from './decision.ts';
import type { Profile } from './profile.ts';

export interface Ranking {
  /** The plugins that did not skip the pod. */
  readonly scorers: readonly { readonly name: PluginName; readonly weight: number }[];
  /** Unweighted: a row for each scorer, a column for each node. The next ranking overwrites it. */
  readonly scores: Uint8Array;
  /** The nodes with the highest total. */
  readonly best: readonly NodeInfo[];
}

/** Typed arrays are slow to allocate, so every ranking uses the same memory. */
let scratch = { scores: new Uint8Array(), totals: new Int32Array() };

function zeroedScratch(rows: number, count: number): typeof scratch {
  const size = rows * count;
  if (scratch.scores.length < size) scratch = { scores: new Uint8Array(size), totals: new Int32Array(size) };
  return { scores: scratch.scores.fill(0, 0, size), totals: scratch.totals.fill(0, 0, count) };
}

function addWeighted(totals: Int32Array, row: Uint8Array, weight: number): void {
  for (let i = 0, count = row.length; i < count; i++)
    totals[i] = ((totals[i] as number) + weight * (row[i] as number)) | 0;
}

function highest(nodes: readonly NodeInfo[], totals: Int32Array): NodeInfo[] {
  let top = -1;
  let best: NodeInfo[] = [];
  for (let i = 0; i < nodes.length; i++) {
    const total = totals[i] as number;
    if (total < top) continue;
    if (total > top) best = [];
    top = total;
    best.push(nodes[i] as NodeInfo);
  }
  return best;
}

export function rankNodes(info: PodInfo, nodes: readonly NodeInfo[], profile: Profile, cache: Cache): Ranking {
  const count = nodes.length;
  if (count <= 1) return { scorers: [], scores: new Uint8Array(), best: nodes };
  const { scores, totals } = zeroedScratch(profile.scorers.length, count);
  const scorers: { name: PluginName; weight: number }[] = [];
  for (const { plugin, weight } of profile.scorers) {
    const row = scores.subarray(scorers.length * count, (scorers.length + 1) * count);
    const outcome = plugin.score?.(info, nodes, row, cache);
    if (!outcome) continue;
    scorers.push({ name: plugin.name, weight });
    if (outcome !== 'equal') addWeighted(totals, row, weight);
  }
  const best = highest(nodes, totals);
  return { scorers, scores: scores.subarray(0, scorers.length * count), best };
}
