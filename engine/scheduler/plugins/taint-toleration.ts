import { findUntoleratedTaint, isTolerated } from '../../api/taints.ts';
import type { NodeInfo } from '../cache/node-info.ts';
import { gainedTolerations, MAX_SCORE, type Plugin, rejection, scaleToMax, whenNodeStartsToFit } from './plugin.ts';

const TAINTED = rejection('TaintToleration', 'node(s) had untolerated taint(s)');

export const taintToleration: Plugin = {
  name: 'TaintToleration',

  filter: ({ pod: { spec } }) => ({
    check: ({ taints }) => (taints.length > 0 && findUntoleratedTaint(taints, spec.tolerations) ? TAINTED : undefined),
  }),

  /** The fewer PreferNoSchedule taints that the pod does not tolerate, the better. */
  score({ pod: { spec } }, nodes, scores) {
    const objections = ({ taints }: NodeInfo): number =>
      taints.length &&
      taints.filter((taint) => taint.effect === 'PreferNoSchedule' && !isTolerated(taint, spec.tolerations)).length;
    if (nodes.some(objections)) scaleToMax(nodes.map(objections), scores);
    for (let i = 0; i < scores.length; i++) scores[i] = MAX_SCORE - (scores[i] as number);
    return true;
  },

  onNode: whenNodeStartsToFit((pod, node) => !findUntoleratedTaint(node.spec.taints, pod.spec.tolerations)),
  onOwnUpdate: gainedTolerations,
};
