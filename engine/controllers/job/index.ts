import { keyOf } from '../../api/objects.ts';
import { MINUTE, SECOND } from '../../api/time.ts';
import type { Job, Pod } from '../../api/types/index.ts';
import type { Change, Index } from '../../apiserver/store.ts';
import type { WorkQueue } from '../../sim/simulation.ts';
import { Claims } from '../common/claims.ts';
import type { WorkloadContext } from '../common/context.ts';
import { syncQueue } from '../common/sync-queue.ts';
import type { FailureStreak } from './backoff.ts';
import { finalCondition } from './outcome.ts';
import { BATCH_PERIOD, type JobTools, syncJob } from './sync.ts';
import { isTracked, jobConcerned, untrack } from './tracking.ts';
import { startTtlAfterFinished } from './ttl.ts';

/** Runs each Job's pods until enough of them have succeeded, or too many have failed. */
export class JobController {
  readonly #context: WorkloadContext;
  readonly #queue: WorkQueue;
  /** Pods whose finalizer may have no Job left to remove it. */
  readonly #strays: WorkQueue;
  readonly #claims: Claims<'Job', Pod>;
  readonly #podsOf: Index<Pod>;
  readonly #streaks: Map<string, FailureStreak>;

  constructor(context: WorkloadContext) {
    const { sim, store } = context;
    this.#context = context;
    this.#queue = syncQueue(sim, 'job', (key) => syncJob(tools, key), { first: SECOND, longest: MINUTE });
    this.#strays = syncQueue(sim, 'job/strays', (key) => this.#releaseStray(key));
    this.#claims = new Claims(context, 'Job', context.pods, this.#queue);
    this.#podsOf = store.index('Pod', jobConcerned);
    this.#streaks = sim.table('controllers/job/failure-streaks');
    const tools: JobTools = {
      context,
      queue: this.#queue,
      claims: this.#claims,
      podsOf: this.#podsOf,
      streaks: this.#streaks,
    };
    store.watch('Job', (change) => this.#onJob(change));
    store.watch('Pod', (change) => this.#onPod(change));
    startTtlAfterFinished(context);
  }

  #onJob({ key, before, after, object }: Change<Job>): void {
    if (after && !finalCondition(after)) {
      this.#queue.add(key, before?.metadata.generation === after.metadata.generation ? BATCH_PERIOD : 0);
      return;
    }
    this.#queue.cancel(key);
    this.#streaks.delete(key);
    for (const pod of this.#podsOf(object.metadata.uid)) this.#strays.add(keyOf(pod));
  }

  #onPod({ key, before, after }: Change<Pod>): void {
    const former = this.#runningJobOf(before);
    const job = this.#runningJobOf(after);
    if (former) this.#queue.add(keyOf(former), BATCH_PERIOD);
    if (job) this.#queue.add(keyOf(job), BATCH_PERIOD);
    if (!job && after && isTracked(after)) this.#strays.add(key);
  }

  #runningJobOf(pod: Pod | undefined): Job | undefined {
    const job = this.#claims.ownerOf(pod);
    return job && !finalCondition(job) ? job : undefined;
  }

  #releaseStray(key: string): void {
    const pod = this.#context.store.all('Pod').get(key);
    if (pod && !this.#runningJobOf(pod)) untrack(this.#context.api, pod);
  }
}
