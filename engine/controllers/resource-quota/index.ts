import { keyOf, sameValue } from '../../api/objects.ts';
import { sameResources } from '../../api/pod-resources.ts';
import { isTerminal } from '../../api/pods.ts';
import { MINUTE, parseTime, SECOND } from '../../api/time.ts';
import type { KubeObject, Pod, ResourceList, ResourceQuota } from '../../api/types/index.ts';
import { quotasIn } from '../../apiserver/admission/policies.ts';
import { hasDeadline, isInScope } from '../../apiserver/admission/quota/scopes.ts';
import { consumes, ENDED_POD_USAGE, usageOf } from '../../apiserver/admission/quota/usage.ts';
import type { Context } from '../../apiserver/context.ts';
import type { Change } from '../../apiserver/store.ts';
import type { WorkQueue } from '../../sim/simulation.ts';
import { syncQueue } from '../common/sync-queue.ts';
import { Tally } from './tally.ts';

const RESYNC_PERIOD = 5 * MINUTE;

/** Whether the controller sleeps through an update. It wakes for a resize only once the kubelet reports the new size. */
function goesUnnoticed(before: KubeObject, after: KubeObject): boolean {
  if (before.kind !== 'Pod' || after.kind !== 'Pod') return before.kind !== 'Service';
  const sizes = ({ status }: Pod) =>
    [...(status.initContainerStatuses ?? []), ...(status.containerStatuses ?? [])].flatMap(
      (each) => each.resources ?? [],
    );
  return (
    isTerminal(before) === isTerminal(after) &&
    hasDeadline(before) === hasDeadline(after) &&
    sameValue(sizes(before), sizes(after))
  );
}

/**
 * Keeps each ResourceQuota's status. Admission adds what is created, so this mostly gives back what is freed. Any other
 * drift, such as the charge for a create that then failed, lasts until the recount that comes every five minutes.
 */
export class ResourceQuotaController {
  readonly #context: Context;
  readonly #queue: WorkQueue;
  /** A cache: a missing tally is counted afresh. */
  readonly #tallies = new Map<string, Tally>();
  /** Pods that have outstayed their deletion, as on a lost node. They stop counting, so that they can be replaced. */
  readonly #stuck: Map<string, true>;
  readonly #deletions: WorkQueue;

  constructor(context: Context) {
    const { sim, store } = context;
    this.#context = context;
    this.#queue = syncQueue(sim, 'resourcequota', (key) => this.#sync(key));
    this.#stuck = sim.table('controllers/resourcequota/stuck');
    this.#deletions = syncQueue(sim, 'resourcequota/deletions', (key) => this.#onStuck(key));
    store.watch('ResourceQuota', (change) => this.#onQuota(change));
    const quotas = store.all('ResourceQuota');
    store.watchAll((change) => {
      if (quotas.size > 0 || this.#stuck.size > 0) this.#onObject(change);
    });
  }

  #onQuota({ key, before, after }: Change<ResourceQuota>): void {
    if (before?.spec !== after?.spec) this.#tallies.delete(key);
    if (!after) this.#queue.cancel(key);
    else if (!before || !sameValue(before.spec.hard, after.spec.hard)) this.#queue.add(key);
    else this.#resync(key);
  }

  #onObject({ key, before, after, object }: Change): void {
    if (object.kind === 'Event') return;
    const quotas = quotasIn(this.#context.store, object.metadata.namespace);
    if (quotas.length > 0 && after?.kind === 'Pod') this.#watchDeletion(after);
    const isUnnoticed = quotas.length > 0 && before && after && goesUnnoticed(before, after);
    for (const quota of isUnnoticed && sameValue(usageOf(before), usageOf(after)) ? [] : quotas) {
      if (!Object.keys(quota.spec.hard ?? {}).some((name) => consumes(object.kind, name))) continue;
      if (before) this.#count(quota, before, -1);
      if (after) this.#count(quota, after, 1);
      if (before && !isUnnoticed) this.#queue.add(keyOf(quota));
      else this.#resync(keyOf(quota));
    }
    if (!after && object.kind === 'Pod' && (quotas.length > 0 || this.#stuck.size > 0)) {
      this.#stuck.delete(key);
      this.#deletions.cancel(key);
    }
  }

  #resync(key: string): void {
    this.#queue.add(key, RESYNC_PERIOD - (this.#context.sim.now % RESYNC_PERIOD));
  }

  /** Upstream adds the grace period to a deletionTimestamp that already includes it. */
  #stuckAt({ metadata: { deletionTimestamp, deletionGracePeriodSeconds = 0 } }: Pod): number | undefined {
    return deletionTimestamp ? parseTime(deletionTimestamp) + deletionGracePeriodSeconds * SECOND + 1 : undefined;
  }

  #watchDeletion(pod: Pod): void {
    const at = this.#stuckAt(pod);
    if (at !== undefined && !this.#stuck.has(keyOf(pod))) this.#deletions.setAt(keyOf(pod), at);
  }

  #onStuck(key: string): void {
    const { store } = this.#context;
    const pod = store.all('Pod').get(key);
    if (!pod?.metadata.deletionTimestamp) return;
    const quotas = quotasIn(store, pod.metadata.namespace);
    for (const quota of quotas) this.#count(quota, pod, -1);
    this.#stuck.set(key, true);
    for (const quota of quotas) {
      this.#count(quota, pod, 1);
      this.#resync(keyOf(quota));
    }
  }

  #usageOf(object: KubeObject): ResourceList {
    return object.kind === 'Pod' && this.#stuck.has(keyOf(object)) ? ENDED_POD_USAGE : usageOf(object);
  }

  #count(quota: ResourceQuota, object: KubeObject, sign: 1 | -1): void {
    if (isInScope(quota, object)) this.#tallies.get(keyOf(quota))?.count(this.#usageOf(object), sign);
  }

  #tallyOf(quota: ResourceQuota): Tally {
    const known = this.#tallies.get(keyOf(quota));
    if (known) return known;
    const tally = new Tally(quota.spec.hard);
    this.#tallies.set(keyOf(quota), tally);
    for (const kind of tally.kinds) {
      for (const object of this.#context.store.list(kind, quota.metadata.namespace)) this.#count(quota, object, 1);
    }
    return tally;
  }

  /** A quota that is new to the controller may find pods whose deletion it did not see begin. */
  #catchUp(namespace: string | undefined): void {
    const { sim, store } = this.#context;
    for (const pod of store.list('Pod', namespace)) {
      if ((this.#stuckAt(pod) ?? Number.POSITIVE_INFINITY) <= sim.now) this.#onStuck(keyOf(pod));
      else this.#watchDeletion(pod);
    }
  }

  #sync(key: string): void {
    const { api, store } = this.#context;
    const quota = store.all('ResourceQuota').get(key);
    if (!quota) return;
    if (!quota.status.hard) this.#catchUp(quota.metadata.namespace);
    const status = { hard: quota.spec.hard, used: this.#tallyOf(quota).used };
    if (!sameResources(status.hard, quota.status.hard) || !sameResources(status.used, quota.status.used)) {
      api.updateStatus({ ...quota, status });
    }
    // The status is exact now, so the recount that its own write asked for would find nothing.
    this.#queue.cancel(key);
  }
}
