import { controllerOf } from '../../api/objects.ts';
import { isTerminal } from '../../api/pods.ts';
import type { Job, Pod } from '../../api/types/index.ts';
import type { ApiServer } from '../../apiserver/server.ts';
import { nonEmpty, withMetadata } from '../common/metadata.ts';
import { indexOf, isIndexed } from './indexes.ts';

/** Keeps a pod until its Job has counted it, so that each pod is counted exactly once. */
export const TRACKING_FINALIZER = 'batch.kubernetes.io/job-tracking';

export function isTracked(pod: Pod): boolean {
  return pod.metadata.finalizers?.includes(TRACKING_FINALIZER) ?? false;
}

export function untrack(api: ApiServer, { metadata }: Pod): void {
  const pod = api.store.get('Pod', metadata.name, metadata.namespace);
  if (!pod || !isTracked(pod)) return;
  const finalizers = nonEmpty(pod.metadata.finalizers?.filter((name) => name !== TRACKING_FINALIZER));
  api.update(withMetadata(pod, { finalizers }));
}

/** For an index of the pods that still matter to a Job, which leaves out the many that ended and were counted. */
export function jobConcerned(pod: Pod): string[] {
  const owner = controllerOf(pod);
  return owner?.kind === 'Job' && (isTracked(pod) || !isTerminal(pod)) ? [owner.uid] : [];
}

export function isTerminating(pod: Pod): boolean {
  return !isTerminal(pod) && pod.metadata.deletionTimestamp !== undefined;
}

export function waitsForTermination(job: Job): boolean {
  return job.spec.podReplacementPolicy === 'Failed';
}

/** A pod that someone else deletes or evicts has failed, by default from the moment that it starts to terminate. */
export function hasFailed(pod: Pod, job: Job): boolean {
  return pod.status.phase === 'Failed' || (isTerminating(pod) && !waitsForTermination(job));
}

export function hasEnded(pod: Pod, job: Job): boolean {
  return pod.status.phase === 'Succeeded' || hasFailed(pod, job);
}

export function isUncounted(pod: Pod, job: Job): boolean {
  return isTracked(pod) && (!isIndexed(job) || indexOf(pod, job) !== undefined);
}
