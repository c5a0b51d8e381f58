import { findCondition, withCondition } from '../../api/conditions.ts';
import { formatTime } from '../../api/time.ts';
import type { Condition, Node, Pod } from '../../api/types/index.ts';
import type { Context } from '../../apiserver/context.ts';

export const NODE_CONTROLLER = { component: 'node-controller' };

const REPORTED_BY_KUBELET = ['Ready', 'MemoryPressure', 'DiskPressure', 'PIDPressure'];

/** Nobody knows the state of a node whose kubelet has gone quiet. */
export function markUnknown({ api, sim }: Context, node: Node): Node {
  let { conditions } = node.status;
  for (const type of REPORTED_BY_KUBELET) {
    const last = findCondition(node, type);
    if (last?.status === 'Unknown') continue;
    const condition: Condition = last
      ? { ...last, status: 'Unknown', reason: 'NodeStatusUnknown', message: 'Kubelet stopped posting node status.' }
      : {
          type,
          status: 'Unknown',
          reason: 'NodeStatusNeverUpdated',
          message: 'Kubelet never posted node status.',
          lastHeartbeatTime: node.metadata.creationTimestamp,
        };
    conditions = withCondition(conditions, condition, formatTime(sim.now));
  }
  return api.updateStatus({ ...node, status: { ...node.status, conditions } });
}

/** Takes the pod out of its Services. Its phase and its containers' states stay as last reported. */
export function markNotReady({ api, sim, events }: Context, pod: Pod): void {
  const ready = findCondition(pod, 'Ready');
  if (!ready || ready.status === 'False') return;
  const conditions = withCondition(pod.status.conditions, { ...ready, status: 'False' }, formatTime(sim.now));
  api.updateStatus({ ...pod, status: { ...pod.status, conditions } });
  events.record(NODE_CONTROLLER, pod, { type: 'Warning', reason: 'NodeNotReady', message: 'Node is not ready' });
}
