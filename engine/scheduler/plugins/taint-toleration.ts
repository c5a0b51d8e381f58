import { findUntoleratedTaint, formatTaint, isTolerated } from '../../api/taints.ts';
import type { Taint } from '../../api/types/index.ts';
import type { NodeInfo } from '../cache/node-info.ts';
import {
  gainedTolerations,
  MAX_SCORE,
  type Plugin,
  type Rejection,
  rejection,
  scaleToMax,
  whenNodeStartsToFit,
} from './plugin.ts';

const TAINTED = rejection('TaintToleration', 'node(s) had untolerated taint(s)');

function isSoft({ effect }: Taint): boolean {
  return effect === 'PreferNoSchedule';
}

/** A number for each node, the same for nodes with the same taints, and 0 for none. */
function taintPools(nodes: readonly NodeInfo[]): Int32Array {
  const pools = new Map([['', 0]]);
  return Int32Array.from(nodes, ({ taints }) => {
    const key = taints.map(formatTaint).join();
    if (!pools.has(key)) pools.set(key, pools.size);
    return pools.get(key) as number;
  });
}

export const taintToleration: Plugin = {
  name: 'TaintToleration',

  filter({ pod: { spec } }, { list }) {
    const pools = list.remember('taint pools', () => taintPools(list.nodes));
    // Tainted nodes come in pools, so the last answer usually holds for the next one too.
    let lastPool = 0;
    let lastAnswer: Rejection | undefined;
    return {
      check({ index, taints }) {
        const pool = pools[index] as number;
        if (pool === 0) return undefined;
        if (pool !== lastPool) lastAnswer = findUntoleratedTaint(taints, spec.tolerations) && TAINTED;
        lastPool = pool;
        return lastAnswer;
      },
      markSuspects(from, to, marks) {
        for (let index = from; index < to; index++) if (pools[index] !== 0) marks[index] = 1;
      },
    };
  },

  /** The fewer PreferNoSchedule taints that the pod does not tolerate, the better. */
  score({ pod: { spec } }, nodes, scores, { list }) {
    if (!list.remember('any soft taint', () => list.nodes.some(({ taints }) => taints.some(isSoft)))) {
      return { all: MAX_SCORE };
    }
    const objections = list.rememberByNode(
      `objects to ${JSON.stringify(spec.tolerations)}`,
      ({ taints }) => taints.filter((taint) => isSoft(taint) && !isTolerated(taint, spec.tolerations)).length,
    );
    scaleToMax(nodes, objections, scores);
    for (let i = 0; i < scores.length; i++) scores[i] = MAX_SCORE - (scores[i] as number);
    return true;
  },

  onNode: whenNodeStartsToFit((pod, node) => !findUntoleratedTaint(node.spec.taints, pod.spec.tolerations)),
  onOwnUpdate: gainedTolerations,
};
