import type { NodeVerdict } from '#engine/scheduler/decision.ts';
import type { Inspection } from '../kit/index.ts';

/** Where a pod may land. */
export interface Reach {
  readonly pod: string;
  readonly hasAffinity: boolean;
  /** Missing when the scheduler gave no answer, as when it is switched off. */
  readonly verdicts?: readonly NodeVerdict[];
}

const PODS = ['blue', 'red', 'plain'];
const COPY = 'copy-for-the-table';

/** A pod's own decision goes stale when a node changes, so a copy of the pod is scheduled on a fork. */
export async function inspect({ cluster, run }: Inspection): Promise<Reach[]> {
  const reaches: Reach[] = [];
  for (const name of PODS) {
    const pod = cluster.store.get('Pod', name, 'default');
    if (!pod) continue;
    const fork = cluster.fork();
    const metadata = { name: COPY, namespace: 'default', labels: pod.metadata.labels };
    const stdin = JSON.stringify({
      apiVersion: 'v1',
      kind: 'Pod',
      metadata,
      spec: { ...pod.spec, nodeName: undefined },
    });
    await run(fork, { args: 'kubectl create -f -', stdin });
    const copy = fork.store.get('Pod', COPY, 'default');
    const verdicts = copy && fork.scheduler.decisionFor(copy)?.nodes;
    reaches.push({ pod: name, hasAffinity: pod.spec.affinity?.nodeAffinity !== undefined, verdicts });
  }
  return reaches;
}
