import { isRejected, type NodeVerdict } from '#engine/scheduler/decision.ts';
import type { NodeView, PodView, Tone } from '../kit/index.ts';
import type { Reach } from './inspect.ts';

export interface Cell {
  readonly node: NodeView;
  readonly verdict?: NodeVerdict;
  readonly isOpen: boolean;
  /** The pod may land here, although the node has another colour. */
  readonly isWrong: boolean;
}

export interface Row {
  readonly pod: PodView;
  readonly cells: readonly Cell[];
}

export function toneOf({ labels: { color } }: NodeView | PodView): Tone {
  return color === 'blue' || color === 'red' ? color : 'neutral';
}

/** Sets the scheduler's verdicts beside what the teams want: each pod on a node of its own colour. */
export function rowsOf(reaches: readonly Reach[], pods: readonly PodView[], nodes: readonly NodeView[]): Row[] {
  return reaches.flatMap((reach) => {
    const pod = pods.find(({ key }) => key === `default/${reach.pod}`);
    if (!pod) return [];
    const cells = nodes.map((node) => {
      const verdict = reach.verdicts?.find(({ name }) => name === node.name);
      const isOpen = verdict !== undefined && !isRejected(verdict);
      return { node, verdict, isOpen, isWrong: isOpen && toneOf(node) !== toneOf(pod) };
    });
    return [{ pod, cells }];
  });
}

export interface Breach {
  readonly pod: string;
  readonly node: string;
}

/** A way to break each promise, if there is one. */
export function breachesOf(rows: readonly Row[]): { stray?: Breach; intruder?: Breach } {
  const wrong = rows.flatMap(({ pod, cells }) =>
    cells.filter((cell) => cell.isWrong).map(({ node }) => ({ pod, node })),
  );
  const find = (side: 'pod' | 'node'): Breach | undefined => {
    const pair = wrong.find((each) => toneOf(each[side]) !== 'neutral');
    return pair && { pod: pair.pod.name, node: pair.node.name };
  };
  return { stray: find('pod'), intruder: find('node') };
}
