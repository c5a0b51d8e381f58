import type { Cache } from './cache/cache.ts';
import type { NodeSet } from './cache/node-set.ts';
import type { PodInfo } from './cache/pod-info.ts';
import type { PluginName } from './decision.ts';
import { SchedulerError } from './plugins/plugin.ts';
import type { Profile } from './profile.ts';

export interface Ranking {
  /** The plugins that did not skip the pod. One that gave `all` nodes the same score has no row. */
  readonly scorers: readonly { readonly name: PluginName; readonly weight: number; readonly all?: number }[];
  /** Unweighted: a row for each scorer, a column for each node. The next ranking overwrites it. */
  readonly scores: Uint8Array;
  /** The positions among the feasible nodes of those with the highest total. The next ranking overwrites it. */
  readonly best: Int32Array;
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

/** Overwrites the front of `totals` with the positions of the highest. */
function positionsOfHighest(totals: Int32Array, count: number): Int32Array {
  let top = totals[0] as number;
  let ties = 0;
  for (let i = 0; i < count; i++) {
    const total = totals[i] as number;
    if (total < top) continue;
    if (total > top) ties = 0;
    top = total;
    totals[ties++] = i;
  }
  return totals.subarray(0, ties);
}

function preScore({ pod }: PodInfo, { preScorers, framework }: Profile): void {
  if (framework.at.score.length === 0) return;
  for (const plugin of preScorers) {
    const problem = plugin.preScore?.(pod);
    if (problem) throw new SchedulerError(`running PreScore plugin "${plugin.name}": ${problem}`);
  }
}

export function rankNodes(info: PodInfo, feasible: NodeSet, profile: Profile, cache: Cache): Ranking {
  const count = feasible.size;
  const { scores, totals } = zeroedScratch(profile.scorers.length, count);
  const scorers: Ranking['scorers'][number][] = [];
  let used = 0;
  let row = scores.subarray(0, count);
  // A lone node is not scored.
  if (count > 1) preScore(info, profile);
  for (const { plugin, weight } of count > 1 ? profile.scorers : []) {
    const outcome = plugin.score?.(info, feasible, row, cache);
    if (!outcome) continue;
    scorers.push({ name: plugin.name, weight, all: outcome === true ? undefined : outcome.all });
    if (outcome !== true) continue;
    addWeighted(totals, row, weight);
    used += count;
    row = scores.subarray(used, used + count);
  }
  return { scorers, scores: scores.subarray(0, used), best: positionsOfHighest(totals, count) };
}
