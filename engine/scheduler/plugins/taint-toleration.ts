import { findUntoleratedTaint, isTolerated } from '../../api/taints.ts';
import type { Taint } from '../../api/types/index.ts';
import type { NodeInfo } from '../cache/node-info.ts';
import { gainedTolerations, MAX_SCORE, type Plugin, rejection, scaleToMax, whenNodeStartsToFit } from './plugin.ts';

const TAINTED = rejection('TaintToleration', 'node(s) had untolerated taint(s)');

function isSoft({ effect }: Taint): boolean {
  return effect === 'PreferNoSchedule';
}

export const taintToleration: Plugin = {
  name: 'TaintToleration',

  filter({ pod: { spec } }) {
    const isBarredBy = new Map<string, boolean>();
    const isBarred = ({ taintKey, taints }: NodeInfo): boolean => {
      const answer = isBarredBy.get(taintKey) ?? Boolean(findUntoleratedTaint(taints, spec.tolerations));
      isBarredBy.set(taintKey, answer);
      return answer;
    };
    return { check: (node) => (node.taintKey !== '' && isBarred(node) ? TAINTED : undefined) };
  },

  /** The fewer PreferNoSchedule taints that the pod does not tolerate, the better. */
  score({ pod: { spec } }, nodes, scores, { list }) {
    if (!list.remember('any soft taint', () => list.nodes.some(({ taints }) => taints.some(isSoft)))) {
      scores.fill(MAX_SCORE);
      return 'equal';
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
