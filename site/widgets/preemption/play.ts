import type { Decision } from '#engine/scheduler/decision.ts';
import type { ClusterView } from '../kit/index.ts';
import type { Block, Board } from './inspect.ts';

/** A round as it stands. */
export interface Play {
  readonly newcomer?: Block;
  readonly isCreated: boolean;
  readonly decision?: Decision;
  /** The live pods and the victims, highest priority first. */
  readonly blocks: readonly Block[];
  readonly victims: readonly Block[];
  readonly picks: readonly Block[];
  /** Whether the reader picked exactly the victims. Missing until the scheduler has decided. */
  readonly isRight?: boolean;
}

export function playOf(view: ClusterView, board: Board, opening: Board, picked: readonly string[]): Play {
  const { newcomer } = board;
  const pod = view.pods.find(({ key }) => key === newcomer?.key);
  const decision = pod?.decision;
  const evicted = decision?.preemption?.victims ?? [];
  // The victims have left the cluster, but the opening remembers them.
  const gone = opening.blocks.filter(({ key }) => evicted.includes(key));
  const known = new Map([...gone, ...board.blocks].map((block) => [block.key, block]));
  const blocks = [...known.values()].sort((a, b) => b.priority - a.priority || a.name.localeCompare(b.name, 'en'));
  const picks = blocks.filter(({ key }) => picked.includes(key));
  const victims = blocks.filter(({ key }) => evicted.includes(key));
  const isRight = decision && picks.length === evicted.length && picks.every((pick) => victims.includes(pick));
  return { newcomer, isCreated: pod !== undefined, decision, blocks, victims, picks, isRight };
}

export function nameOf(key: string): string {
  return key.slice(key.indexOf('/') + 1);
}

export function cpuOf(blocks: readonly Block[]): number {
  return blocks.reduce((sum, { cpu }) => sum + cpu, 0);
}
