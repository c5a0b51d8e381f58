import { NOT_READY_TAINT } from '../../api/well-known.ts';
import type { AdmissionPlugin } from './plugin.ts';

/** A new node takes no pods until the node lifecycle controller has seen it Ready. */
export const taintNodesByCondition: AdmissionPlugin = {
  name: 'TaintNodesByCondition',
  admit({ object: node, old }) {
    if (node.kind !== 'Node' || old) return;
    const taints = node.spec.taints ?? [];
    if (taints.some(({ key, effect }) => key === NOT_READY_TAINT && effect === 'NoSchedule')) return;
    node.spec = { ...node.spec, taints: [...taints, { key: NOT_READY_TAINT, effect: 'NoSchedule' }] };
  },
};
