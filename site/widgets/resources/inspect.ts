import { podLimits, podRequests, resourceAmount } from '#engine/api/pod-resources.ts';
import { isTerminal } from '#engine/api/pods.ts';
import { reservedSpec } from '#engine/api/resize.ts';
import type { ResourceList } from '#engine/api/types/index.ts';
import { podMetrics } from '#engine/kubectl/commands/top/metrics-server.ts';
import { declaredUsage } from '#engine/kubelet/usage.ts';
import type { Resources } from '../../worker/view.ts';
import type { Inspection } from '../kit/index.ts';

export interface MeasuredPod {
  readonly name: string;
  readonly node?: string;
  readonly qosClass?: string;
  readonly requests: Resources;
  readonly limits: Resources;
  /** What `kubectl top` reports. */
  readonly usage?: Resources;
  /** What it would use if nothing held it back. */
  readonly demand: Partial<Resources>;
  /** The scheduler's message, while it has no node. */
  readonly refusal?: string;
}

const amounts = (list: ResourceList): Resources => ({
  cpu: resourceAmount(list, 'cpu'),
  memory: resourceAmount(list, 'memory'),
});

/** The reader's pods that hold room or wait for it, oldest first. */
export function inspect({ cluster }: Inspection): MeasuredPod[] {
  const all = [...cluster.store.all('Pod').values()];
  const pods = all.filter((pod) => pod.metadata.namespace === 'default' && !isTerminal(pod));
  const metrics = podMetrics(cluster, pods);
  return pods.map((pod) => ({
    name: pod.metadata.name,
    node: pod.spec.nodeName || undefined,
    qosClass: pod.status.qosClass,
    requests: amounts(podRequests(reservedSpec(pod))),
    limits: amounts(podLimits(reservedSpec(pod))),
    usage: metrics.find(({ name }) => name === pod.metadata.name)?.usage,
    demand: declaredUsage(pod).usage,
    refusal: cluster.scheduler.decisionFor(pod)?.message,
  }));
}
