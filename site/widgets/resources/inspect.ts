import { isTerminal } from '#engine/api/pods.ts';
import { declaredUsage } from '#engine/kubelet/usage.ts';
import type { Inspection, PodView } from '../kit/index.ts';

/** What the view does not say of a pod. */
export interface PodFacts {
  readonly uid: string;
  readonly qosClass?: string;
  /** The millicores that it would use if nothing held it back. */
  readonly wantedCpu: number;
}

export type MeasuredPod = PodView & PodFacts;

/** The reader's pods that hold room or wait for it. */
export function inspect({ cluster }: Inspection): PodFacts[] {
  return [...cluster.store.all('Pod').values()]
    .filter((pod) => pod.metadata.namespace === 'default' && !isTerminal(pod))
    .map((pod) => ({
      uid: pod.metadata.uid,
      qosClass: pod.status.qosClass,
      wantedCpu: declaredUsage(pod).usage.cpu ?? 0,
    }));
}
