import { matchesRequiredAffinity, requiredTerms } from '../../api/node-affinity.ts';
import { findUntoleratedTaint } from '../../api/taints.ts';
import type { DaemonSet, Node, Pod, PodSpec, PodTemplateSpec, TaintEffect, Toleration } from '../../api/types/index.ts';
import {
  DISK_PRESSURE_TAINT,
  MEMORY_PRESSURE_TAINT,
  NETWORK_UNAVAILABLE_TAINT,
  NOT_READY_TAINT,
  PID_PRESSURE_TAINT,
  UNREACHABLE_TAINT,
  UNSCHEDULABLE_TAINT,
} from '../../api/well-known.ts';
import { REVISION_HASH_LABEL } from '../common/history.ts';

const TEMPLATE_GENERATION = 'deprecated.daemonset.template.generation';
const NODE_NAME_FIELD = 'metadata.name';

const ALWAYS_TOLERATED: readonly [string, TaintEffect][] = [
  [NOT_READY_TAINT, 'NoExecute'],
  [UNREACHABLE_TAINT, 'NoExecute'],
  [DISK_PRESSURE_TAINT, 'NoSchedule'],
  [MEMORY_PRESSURE_TAINT, 'NoSchedule'],
  [PID_PRESSURE_TAINT, 'NoSchedule'],
  [UNSCHEDULABLE_TAINT, 'NoSchedule'],
];

/** The template's tolerations and those that the controller adds. One of its own replaces a time-limited twin. */
function daemonTolerations({ tolerations = [], hostNetwork }: PodSpec): Toleration[] {
  const result = [...tolerations];
  const added: typeof ALWAYS_TOLERATED = hostNetwork
    ? [...ALWAYS_TOLERATED, [NETWORK_UNAVAILABLE_TAINT, 'NoSchedule']]
    : ALWAYS_TOLERATED;
  for (const [key, effect] of added) {
    const twin = result.findIndex((each) => each.key === key && each.effect === effect && each.operator === 'Exists');
    result[twin < 0 ? result.length : twin] = { key, operator: 'Exists', effect };
  }
  return result;
}

export interface Eligibility {
  /** The node should get a pod. */
  readonly shouldRun: boolean;
  /** A pod that is already there may stay, as it may under a NoSchedule taint. */
  readonly mayStay: boolean;
}

/** Resources play no part: a pod is created for a full node too, and the scheduler has the last word. */
export function eligibility(daemonSet: DaemonSet, node: Node): Eligibility {
  const { spec } = daemonSet.spec.template;
  if ((spec.nodeName && spec.nodeName !== node.metadata.name) || !matchesRequiredAffinity(spec, node)) {
    return { shouldRun: false, mayStay: false };
  }
  const { taints } = node.spec;
  const tolerations = taints && daemonTolerations(spec);
  return {
    shouldRun: !findUntoleratedTaint(taints, tolerations),
    mayStay: !findUntoleratedTaint(taints, tolerations, ['NoExecute']),
  };
}

/** The pod for one node. Its required node affinity, whatever the template's was, names that node alone. */
export function daemonPodTemplate(daemonSet: DaemonSet, hash: string, nodeName: string): PodTemplateSpec {
  const { metadata, spec } = daemonSet.spec.template;
  const generation = daemonSet.metadata.annotations?.[TEMPLATE_GENERATION];
  const labels = {
    ...metadata.labels,
    [REVISION_HASH_LABEL]: hash,
    ...(generation && { 'pod-template-generation': generation }),
  };
  const nodeAffinity = {
    ...spec.affinity?.nodeAffinity,
    requiredDuringSchedulingIgnoredDuringExecution: {
      nodeSelectorTerms: [{ matchFields: [{ key: NODE_NAME_FIELD, operator: 'In' as const, values: [nodeName] }] }],
    },
  };
  return {
    metadata: { ...metadata, labels },
    spec: { ...spec, affinity: { ...spec.affinity, nodeAffinity }, tolerations: daemonTolerations(spec) },
  };
}

/** The node that a daemon pod is on, or is waiting for. */
export function targetNode({ spec }: Pod): string | undefined {
  if (spec.nodeName) return spec.nodeName;
  const fields = requiredTerms(spec)?.flatMap(({ matchFields = [] }) => matchFields);
  return fields?.find(({ key, operator }) => key === NODE_NAME_FIELD && operator === 'In')?.values?.[0];
}
