import { keyOf } from '../api/objects.ts';
import { isMirrorPod } from '../api/pods.ts';
import type { Pod } from '../api/types/index.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { causesOf } from './causes/index.ts';
import { diagnose, waitsForNode } from './pending.ts';
import type { Explanation } from './types.ts';

function noteOn(pod: Pod): Explanation['note'] {
  const node = pod.spec.nodeName;
  return node ? { kind: isMirrorPod(pod) ? 'mirror' : 'unrecorded', node } : { kind: 'untried' };
}

/** All that can be said of one pod's placement. It changes nothing. */
export async function explain(cluster: Cluster, pod: Pod): Promise<Explanation> {
  const decision = cluster.decisionFor(pod);
  const causes = causesOf(cluster, pod.metadata.namespace ?? '', pod.metadata.name);
  const attempt = { pod: keyOf(pod), ...(causes && { causes }), ...(decision ? { decision } : { note: noteOn(pod) }) };
  if (!waitsForNode(pod)) return { ...attempt, fixes: [], advice: [] };
  // The clock may run on while the fixes are tried.
  const frozen = cluster.fork();
  const diagnosis = diagnose(cluster, pod);
  // Any change at all would let such a pod run here, and prove nothing about the real cluster.
  if (diagnosis.blockers.some(({ kind }) => kind === 'imported')) {
    return { ...attempt, note: { kind: 'held' }, diagnosis, fixes: [], advice: [] };
  }
  const { fixesFor } = await import('./fixes/index.ts');
  return { ...attempt, diagnosis, ...(await fixesFor(frozen, pod, diagnosis)) };
}
