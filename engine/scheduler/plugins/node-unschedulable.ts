import { isTolerated } from '../../api/taints.ts';
import type { Pod } from '../../api/types/index.ts';
import { UNSCHEDULABLE_TAINT } from '../../api/well-known.ts';
import { gainedTolerations, type Plugin, rejection, whenNodeStartsToFit } from './plugin.ts';

const CORDONED = rejection('NodeUnschedulable', 'node(s) were unschedulable');

function toleratesCordon(pod: Pod): boolean {
  return isTolerated({ key: UNSCHEDULABLE_TAINT, effect: 'NoSchedule' }, pod.spec.tolerations);
}

export const nodeUnschedulable: Plugin = {
  name: 'NodeUnschedulable',
  filter({ pod }, { list }) {
    const isAnyCordoned = list.remember('any cordoned', () => list.nodes.some((node) => node.isCordoned));
    if (!isAnyCordoned || toleratesCordon(pod)) return undefined;
    return { check: (node) => (node.isCordoned ? CORDONED : undefined) };
  },
  onNode: whenNodeStartsToFit((_, node) => !node.spec.unschedulable),
  onOwnUpdate: (before, after) => gainedTolerations(before, after) && toleratesCordon(after),
};
