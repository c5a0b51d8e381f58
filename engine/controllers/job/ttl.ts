import { parseTime, SECOND } from '../../api/time.ts';
import type { Job } from '../../api/types/index.ts';
import type { Context } from '../../apiserver/context.ts';
import { syncQueue } from '../common/sync-queue.ts';
import { finalCondition } from './outcome.ts';

function expiryOf(job: Job): number | undefined {
  const [finished, ttl] = [finalCondition(job)?.lastTransitionTime, job.spec.ttlSecondsAfterFinished];
  if (!finished || ttl === undefined || job.metadata.deletionTimestamp) return undefined;
  return parseTime(finished) + ttl * SECOND;
}

/** Deletes a Job and its pods `ttlSecondsAfterFinished` after it finishes. */
export function startTtlAfterFinished({ sim, api, store }: Context): void {
  const queue = syncQueue(sim, 'ttl-after-finished', (key) => {
    const job = store.all('Job').get(key);
    if (job) api.delete(job, { propagationPolicy: 'Foreground', causes: [{ type: 'expired' }] });
  });
  store.watch('Job', ({ key, after }) => {
    const expiry = after && expiryOf(after);
    if (expiry === undefined) queue.cancel(key);
    else queue.setAt(key, expiry);
  });
}
