import { controllerOf, keyOf } from '../../../api/objects.ts';
import { isMirrorPod, isTerminal } from '../../../api/pods.ts';
import { matchesSelector } from '../../../api/selectors.ts';
import { parseTime, SECOND } from '../../../api/time.ts';
import type { Pod, Requirement } from '../../../api/types/index.ts';
import type { DrainCall } from './flags.ts';

interface Verdict {
  readonly evict: boolean;
  readonly warning?: string;
  readonly refusal?: string;
}

export interface DrainPlan {
  readonly pods: Pod[];
  readonly warnings: string[];
  /** With any of these, no pod is evicted. */
  readonly refusals: string[];
}

/** When `--skip-wait-for-delete-timeout` stops caring about a terminating pod. */
export function skipTime({ flags }: DrainCall, { metadata }: Pod): number {
  const seconds = flags['skip-wait-for-delete-timeout'];
  if (seconds <= 0 || !metadata.deletionTimestamp) return Number.POSITIVE_INFINITY;
  return parseTime(metadata.deletionTimestamp) + (seconds + 1) * SECOND;
}

/** As in kubectl, the first objection wins, and only the last check's warning is heard. */
function judge(call: DrainCall, pod: Pod): Verdict {
  const { flags, cluster } = call;
  const refuse = (refusal: string): Verdict => ({ evict: false, refusal });
  if (cluster.sim.now >= skipTime(call, pod) || isMirrorPod(pod)) return { evict: false };
  if (isTerminal(pod)) return { evict: true };
  const owner = controllerOf(pod);
  if (owner?.kind === 'DaemonSet') {
    if (cluster.store.get('DaemonSet', owner.name, pod.metadata.namespace)) {
      if (flags['ignore-daemonsets']) return { evict: false, warning: 'ignoring DaemonSet-managed Pods' };
      return refuse('DaemonSet-managed Pods (use --ignore-daemonsets to ignore)');
    }
    if (!flags.force) return refuse(`daemonsets.apps "${owner.name}" not found`);
  }
  if (!flags['delete-emptydir-data'] && pod.spec.volumes?.some((volume) => volume.emptyDir)) {
    return refuse('Pods with local storage (use --delete-emptydir-data to override)');
  }
  if (owner) return { evict: true };
  if (flags.force) return { evict: true, warning: 'deleting Pods that declare no controller' };
  return refuse('cannot delete Pods that declare no controller (use --force to override)');
}

export function planDrain(call: DrainCall, node: string, matchExpressions: Requirement[]): DrainPlan {
  const judged = call.cluster.store
    .podsOnNode(node)
    .filter(({ metadata }) => matchesSelector({ matchExpressions }, metadata.labels))
    .map((pod) => ({ pod, ...judge(call, pod) }));
  function grouped(field: 'warning' | 'refusal'): string[] {
    return [...new Set(judged.flatMap((each) => each[field] ?? []))].map((message) => {
      const keys = judged.filter((each) => each[field] === message).map(({ pod }) => keyOf(pod));
      return `${message}: ${keys.join(', ')}`;
    });
  }
  return {
    pods: judged.filter(({ evict }) => evict).map(({ pod }) => pod),
    warnings: grouped('warning'),
    refusals: grouped('refusal').map((refusal) => `cannot delete ${refusal}`),
  };
}
