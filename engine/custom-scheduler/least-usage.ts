import { CPU_PERCENT_ANNOTATION, MEMORY_PERCENT_ANNOTATION } from '../api/well-known.ts';
import type { NodeInput } from './inputs.ts';
import type { Judgement } from './judgement.ts';

export const LEAST_USAGE = 'least-usage';

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/**
 * A figure that does not parse counts as 100, which penalises a broken worker and does not exclude it. This follows
 * Go's strconv.ParseFloat, except that NaN, infinities and hexadecimal floats, which that accepts, are no percentages.
 */
export function parsePercent(text = ''): number {
  const value = DECIMAL.test(text) ? Number(text) : Number.NaN;
  return Number.isFinite(value) ? value : 100;
}

/** The worker with the lowest sum of reported CPU and memory percent, and of equals the first by name. */
export function leastUsage(workers: readonly Pick<NodeInput, 'name' | 'annotations'>[]): Judgement {
  const nodes = workers.map(({ name, annotations }) => {
    const cpu = parsePercent(annotations[CPU_PERCENT_ANNOTATION]);
    const memory = parsePercent(annotations[MEMORY_PERCENT_ANNOTATION]);
    return { name, scores: { 'cpu-percent': cpu, 'memory-percent': memory }, total: cpu + memory };
  });
  const lowest = Math.min(...nodes.map(({ total }) => total));
  const winner = nodes.find(({ total }) => total === lowest);
  return {
    rule: 'least-usage',
    // 0.1 + 0.2 is to be shown as 0.3.
    nodes: nodes.map((node) => ({ ...node, total: Number(node.total.toPrecision(12)) })),
    best: winner ? [winner.name] : [],
  };
}
