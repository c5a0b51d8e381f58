// The arithmetic of the plugins that score by resources, for any list of resources. Their defaults have quicker paths.
import {
  CPU,
  MEMORY,
  NON_ZERO_CPU,
  NON_ZERO_MEMORY,
  type NodeInfo,
  REQUESTED_CPU,
  REQUESTED_MEMORY,
} from '../cache/node-info.ts';
import type { Amounts } from '../cache/pod-info.ts';
import type { ResourceSpec, ScoringStrategy, ShapePoint } from '../config/types.ts';
import { MAX_SCORE } from './plugin.ts';

export const DEFAULT_RESOURCES: readonly ResourceSpec[] = [{ name: 'cpu' }, { name: 'memory' }];

/** One resource of a node, as it would be with the pod on it. */
export interface Load {
  readonly requested: number;
  readonly allocatable: number;
  readonly weight: number;
}

export function amountIn({ cpu, memory, others }: Amounts, name: string): number {
  return name === 'cpu' ? cpu : name === 'memory' ? memory : (others.get(name) ?? 0);
}

/** Leaves out what the node lacks, and any extended resource that the pod does not ask for. */
export function loadsOn(
  node: NodeInfo,
  wanted: Amounts,
  resources: readonly ResourceSpec[],
  isNonZero: boolean,
): Load[] {
  const figuresOf = (name: string): [allocatable: number, taken: number] => {
    if (name === 'cpu') return [node.figure(CPU), node.figure(isNonZero ? NON_ZERO_CPU : REQUESTED_CPU)];
    if (name === 'memory') return [node.figure(MEMORY), node.figure(isNonZero ? NON_ZERO_MEMORY : REQUESTED_MEMORY)];
    if (name !== 'ephemeral-storage' && amountIn(wanted, name) === 0) return [0, 0];
    return [amountIn(node.allocatable, name), node.others.get(name) ?? 0];
  };
  return resources.flatMap(({ name, weight = 1 }) => {
    const [allocatable, taken] = figuresOf(name);
    return allocatable > 0 ? { requested: taken + amountIn(wanted, name), allocatable, weight } : [];
  });
}

function percentOf(part: number, whole: number): number {
  return Math.trunc((Math.min(Math.max(part, 0), whole) * MAX_SCORE) / whole);
}

/** Straight lines between the points, and level beyond them. A point's score is out of 10. */
function alongShape(shape: readonly ShapePoint[], utilization: number): number {
  const next = shape.findIndex((point) => utilization <= point.utilization);
  const [from, to] = [shape[next - 1], shape.at(next) as ShapePoint];
  if (!from) return 10 * to.score;
  const rise = 10 * (to.score - from.score) * (utilization - from.utilization);
  return 10 * from.score + Math.trunc(rise / (to.utilization - from.utilization));
}

export function strategyScore({ type, requestedToCapacityRatio }: ScoringStrategy, loads: readonly Load[]): number {
  const shape = type === 'RequestedToCapacityRatio' ? requestedToCapacityRatio?.shape : undefined;
  let [sum, weights] = [0, 0];
  for (const { requested, allocatable, weight } of loads) {
    const percent = percentOf(type === 'LeastAllocated' ? allocatable - requested : requested, allocatable);
    const score = shape ? alongShape(shape, percent) : percent;
    // With a shape, a resource that scores 0 does not pull the mean down.
    if (shape && score === 0) continue;
    sum += score * weight;
    weights += weight;
  }
  return weights === 0 ? 0 : (shape ? Math.round : Math.trunc)(sum / weights);
}

/** The standard deviation of how full each resource is. */
export function imbalance(loads: readonly Load[]): number {
  const shares = loads.map(({ requested, allocatable }) => Math.min(1, requested / allocatable));
  if (shares.length < 2) return 0;
  if (shares.length === 2) return Math.abs((shares[0] as number) - (shares[1] as number)) / 2;
  const mean = shares.reduce((sum, share) => sum + share) / shares.length;
  return Math.sqrt(shares.reduce((sum, share) => sum + (share - mean) * (share - mean), 0) / shares.length);
}
