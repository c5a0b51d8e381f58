import { isTolerated } from '#engine/api/taints.ts';
import { CONTROL_PLANE_ROLE } from '#engine/api/well-known.ts';
import { type Eligibility, eligibility } from '#engine/controllers/daemon-set/daemon-pod.ts';
import type { Inspection } from '../kit/index.ts';

export interface Fleet {
  /** What the DaemonSet controller makes of each node. Empty once the DaemonSet is deleted. */
  readonly nodes: Readonly<Record<string, Eligibility>>;
  readonly toleratesControlPlane: boolean;
  readonly exists: boolean;
}

export function inspect({ cluster: { store } }: Inspection): Fleet {
  const agent = store.get('DaemonSet', 'agent', 'default');
  const verdicts = agent ? store.list('Node').map((node) => [node.metadata.name, eligibility(agent, node)]) : [];
  const taint = { key: CONTROL_PLANE_ROLE, effect: 'NoSchedule' } as const;
  return {
    nodes: Object.fromEntries(verdicts),
    toleratesControlPlane: isTolerated(taint, agent?.spec.template.spec.tolerations),
    exists: agent !== undefined,
  };
}
