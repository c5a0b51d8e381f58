import { sameValue } from '../api/objects.ts';
import { compareQuantities } from '../api/quantity.ts';
import type { Diagnosis, NodeGroup, Obstacle } from './types.ts';

const MAX_GROUPS = 6;

/** The same for one rule on any node. */
function ruleKey(obstacle: Obstacle): string {
  return JSON.stringify({ ...obstacle, here: undefined });
}

/** What holds of one rule on two nodes. */
function merged(a: Obstacle, b: Obstacle): Obstacle {
  if (a.kind === 'resource' && b.kind === 'resource') return compareQuantities(a.here.free, b.here.free) < 0 ? b : a;
  return sameValue(a, b) ? a : ({ ...a, here: undefined } as Obstacle);
}

export function grouped(nodes: Diagnosis['nodes']): NodeGroup[] {
  const groups = new Map<string, { nodes: string[]; obstacles: readonly Obstacle[] }>();
  for (const { name, obstacles } of nodes) {
    const key = obstacles.map(ruleKey).join();
    const group = groups.get(key) ?? { nodes: [], obstacles };
    group.nodes.push(name);
    group.obstacles = group.obstacles.map((each, index) => merged(each, obstacles[index] as Obstacle));
    groups.set(key, group);
  }
  return [...groups.values()].sort(
    (a, b) => a.obstacles.length - b.obstacles.length || b.nodes.length - a.nodes.length,
  );
}

/** A diagnosis that stays short on any cluster. */
export interface Overview {
  /** The groups that come closest. */
  readonly groups: readonly NodeGroup[];
  /** How many nodes are in the other groups. */
  readonly others: number;
  /** The rules that those fail, the commonest first. */
  readonly tally: readonly { readonly obstacle: Obstacle; readonly nodes: number }[];
}

export function overviewOf({ blockers, groups }: Diagnosis): Overview {
  // A reader's scheduler has rules of its own.
  if (blockers.some(({ kind }) => kind === 'customScheduler')) return { groups: [], others: 0, tally: [] };
  const tally = new Map<string, Overview['tally'][number]>();
  let others = 0;
  for (const { nodes, obstacles } of groups.slice(MAX_GROUPS)) {
    others += nodes.length;
    for (const [key, each] of new Map(obstacles.map((obstacle) => [ruleKey(obstacle), obstacle]))) {
      const known = tally.get(key);
      tally.set(key, { obstacle: merged(known?.obstacle ?? each, each), nodes: (known?.nodes ?? 0) + nodes.length });
    }
  }
  return { groups: groups.slice(0, MAX_GROUPS), others, tally: [...tally.values()].sort((a, b) => b.nodes - a.nodes) };
}
