import type { Obstacle } from '#engine/explain/types.ts';
import type { Decision } from '#engine/scheduler/decision.ts';
import type { Faults } from './inspect.ts';

export const POD = 'shop';
export const POD_KEY = `default/${POD}`;

/** The filters that the scenario's pod can fail, in the scheduler's order, with the kind of fault that each finds. */
export const FILTERS = [
  { plugin: 'NodeUnschedulable', kind: 'cordoned' },
  { plugin: 'TaintToleration', kind: 'taint' },
  { plugin: 'NodeAffinity', kind: 'nodeSelector' },
  { plugin: 'NodePorts', kind: 'hostPort' },
  { plugin: 'NodeResourcesFit', kind: 'resource' },
] as const;

export type Filter = (typeof FILTERS)[number];
export type Fault = Extract<Obstacle, { kind: Filter['kind'] }>;

export interface Cell {
  readonly fault?: Fault;
  /** Whether the scheduler's latest attempt got as far as this filter. */
  readonly isReached: boolean;
  readonly isReported: boolean;
}

export interface Column {
  readonly node: string;
  /** What the message says of this node. */
  readonly reasons: readonly string[];
  /** One for each of `FILTERS`. */
  readonly cells: readonly Cell[];
}

/** Lays the scheduler's latest attempt over what is really wrong with each node. */
export function columnsOf(faults: Faults, decision: Decision | undefined): Column[] {
  return faults.map(({ name, obstacles }) => {
    const verdict = decision?.nodes.find((node) => node.name === name);
    const rejection = verdict && 'rejectedBy' in verdict ? verdict : undefined;
    const stop = FILTERS.findIndex(({ plugin }) => plugin === rejection?.rejectedBy);
    const cells = FILTERS.map(({ kind }, index) => ({
      fault: obstacles.find((obstacle): obstacle is Fault => obstacle.kind === kind),
      isReached: verdict !== undefined && (stop < 0 || index <= stop),
      isReported: index === stop,
    }));
    return { node: name, reasons: rejection?.reasons ?? [], cells };
  });
}
