import { isTerminal } from '../api/pods.ts';
import { formatTime, parseTime, SECOND } from '../api/time.ts';
import type { KubeObject, ObjectMeta } from '../api/types/index.ts';

export type PropagationPolicy = 'Background' | 'Foreground' | 'Orphan';

/** The garbage collector does what these finalizers ask, and then removes them. */
const POLICY_FINALIZERS = { Background: [], Foreground: ['foregroundDeletion'], Orphan: ['orphan'] };
/** A century: beyond any real wait, and well within what a date can hold. */
const MAX_GRACE_SECONDS = 100 * 365 * 24 * 3600;

function finalizersFor({ finalizers }: ObjectMeta, policy: PropagationPolicy | undefined): string[] | undefined {
  if (!policy) return finalizers;
  const others = finalizers?.filter((name) => name !== 'orphan' && name !== 'foregroundDeletion') ?? [];
  const all = [...others, ...POLICY_FINALIZERS[policy]];
  return all.length > 0 ? all : undefined;
}

/** Only a pod with containers to stop has a grace period. */
function gracePeriod(object: KubeObject, requested: number | undefined): number {
  if (object.kind !== 'Pod') return 0;
  const running = object.metadata.deletionGracePeriodSeconds;
  if (running === undefined && (!object.spec.nodeName || isTerminal(object))) return 0;
  const seconds = requested ?? running ?? object.spec.terminationGracePeriodSeconds;
  return Math.min(seconds < 0 ? 1 : seconds, running ?? MAX_GRACE_SECONDS);
}

/** The object as a delete request leaves it. A second request may shorten the grace period, never lengthen it. */
export function markDeleted<T extends KubeObject>(
  object: T,
  options: { readonly gracePeriodSeconds?: number; readonly propagationPolicy?: PropagationPolicy },
  now: number,
): T {
  const { deletionTimestamp, deletionGracePeriodSeconds: running = 0, generation } = object.metadata;
  const metadata = { ...object.metadata };
  let grace = gracePeriod(object, options.gracePeriodSeconds);
  if (running > 0 && grace === running) return object;
  if (!deletionTimestamp || grace < running) {
    const began = deletionTimestamp ? parseTime(deletionTimestamp) - running * SECOND : now;
    const deadline = began + grace * SECOND;
    if (deadline < now) grace = Math.min(grace, 1);
    metadata.deletionTimestamp = formatTime(Math.max(deadline, now));
    if (object.kind !== 'Namespace') metadata.deletionGracePeriodSeconds = grace;
    if (generation && !deletionTimestamp) metadata.generation = generation + 1;
  }
  metadata.finalizers = finalizersFor(metadata, options.propagationPolicy);
  if (!metadata.finalizers) delete metadata.finalizers;
  if (object.kind === 'Namespace') return { ...object, metadata, status: { ...object.status, phase: 'Terminating' } };
  return { ...object, metadata };
}

/** Whether a deletion has nothing left to wait for. */
export function isFinalized(object: KubeObject): boolean {
  const { deletionTimestamp, deletionGracePeriodSeconds, finalizers } = object.metadata;
  if (!deletionTimestamp || deletionGracePeriodSeconds || finalizers?.length) return false;
  return object.kind !== 'Namespace' || !object.spec.finalizers?.length;
}
