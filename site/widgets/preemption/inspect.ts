import { keyOf } from '#engine/api/objects.ts';
import { podRequests, resourceAmount } from '#engine/api/pod-resources.ts';
import { isTerminal, priorityOf } from '#engine/api/pods.ts';
import type { Pod } from '#engine/api/types/index.ts';
import type { Cluster } from '#engine/cluster/cluster.ts';
import { covers } from '#engine/scheduler/preemption/victims.ts';
import type { Inspection } from '../kit/index.ts';
import { createCommand } from './rounds.ts';

/** What preemption weighs about a pod. */
export interface Block {
  /** `namespace/name`. */
  readonly key: string;
  readonly name: string;
  readonly node?: string;
  readonly priority: number;
  /** In CPUs. */
  readonly cpu: number;
  /** Whether a disruption budget covers it and allows no disruption. */
  readonly isGuarded: boolean;
  readonly mayPreempt: boolean;
}

export interface Board {
  /** The round's new pod, whether or not it has been created. Missing if the API server would refuse it. */
  readonly newcomer?: Block;
  /** Every other live pod. */
  readonly blocks: readonly Block[];
}

function blockOf(pod: Pod, { store }: Cluster): Block {
  return {
    key: keyOf(pod),
    name: pod.metadata.name,
    node: pod.spec.nodeName,
    priority: priorityOf(pod),
    cpu: resourceAmount(podRequests(pod.spec), 'cpu') / 1000,
    isGuarded: store
      .list('PodDisruptionBudget')
      .some((each) => each.status.disruptionsAllowed <= 0 && covers(each, pod)),
    mayPreempt: pod.spec.preemptionPolicy !== 'Never',
  };
}

/** `input` names the round's new pod. */
export async function inspect({ cluster, input, run }: Inspection<string>): Promise<Board> {
  let newcomer = cluster.store.get('Pod', input, 'default');
  if (!newcomer) {
    // Only admission knows what priority its class will give it.
    const { output, status } = await run(cluster.fork(), `${createCommand(input)} --dry-run=server -o json`);
    if (status === 0) newcomer = JSON.parse(output) as Pod;
  }
  const others = [...cluster.store.all('Pod').values()].filter((pod) => pod !== newcomer && !isTerminal(pod));
  return { newcomer: newcomer && blockOf(newcomer, cluster), blocks: others.map((pod) => blockOf(pod, cluster)) };
}
