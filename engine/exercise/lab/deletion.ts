// A deleted pod leaves no trace in the API, so this is the one expectation that reads the engine's own record.
import { named, type Step } from '../../apiserver/departures/causes.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { type Objects, podsOf } from './expectations.ts';
import type { Problem } from './problems.ts';
import type { PodsExpectation } from './schema.ts';

const isDeletion = (step: Step): boolean => step.type === 'command' || (step.type === 'drained' && !step.isEviction);

/** A pod that had a node at the start, and that a command deleted, itself or through its owner, so that no budget was asked. */
export function deletionProblem(expected: PodsExpectation, start: Objects, { api }: Cluster): Problem | undefined {
  if (!expected.undeleted) return undefined;
  const deleted = podsOf(expected, start).find((pod) => {
    const departure = api.departures.of(named(pod), pod.metadata.namespace);
    // Deleting a pod that was already on its way out skips nothing.
    const first = departure?.steps.find(
      (step) => isDeletion(step) || step.type === 'drained' || step.type === 'evicted',
    );
    return pod.spec.nodeName && departure?.uid === pod.metadata.uid && first && isDeletion(first);
  });
  return deleted && { reason: 'deleted', pod: deleted.metadata.name };
}
