import { formatDuration } from '../../../api/duration.ts';
import { keyOf } from '../../../api/objects.ts';
import { SECOND } from '../../../api/time.ts';
import type { Pod } from '../../../api/types/index.ts';
import { ApiError } from '../../../apiserver/errors.ts';
import { typedName } from '../../kinds.ts';
import { dryRunOf } from '../../output.ts';
import { latest } from '../../updating.ts';
import { Deadline, describeHoldup } from '../../waiting.ts';
import type { DrainCall } from './flags.ts';
import { skipTime } from './plan.ts';

const RETRY_PERIOD = 5 * SECOND;
/** How often kubectl looks whether a pod has gone. */
const POLL_PERIOD = SECOND;

/** The removal of one node's pods. kubectl works on all of them at once, so one that is held up delays no other. */
class Removal {
  readonly errors: string[] = [];
  readonly #call: DrainCall;
  readonly #deadline: Deadline;
  readonly #evicts: boolean;
  readonly #dryRun: boolean;
  /** Not yet evicted: every pod at first, and then those that a budget protects. */
  #held: readonly Pod[];
  #leaving: Pod[] = [];

  constructor(call: DrainCall, pods: readonly Pod[]) {
    this.#call = call;
    this.#deadline = new Deadline(call, call.flags.timeout);
    this.#evicts = !call.flags['disable-eviction'];
    this.#dryRun = dryRunOf(call) === 'server';
    this.#held = pods;
  }

  async run(): Promise<void> {
    const { sim } = this.#call.cluster;
    const start = sim.now;
    let retryAt = start;
    for (;;) {
      if (sim.now >= retryAt && this.#deadline.remaining > 0) {
        this.#requestAll();
        retryAt = this.#held.length > 0 ? sim.now + RETRY_PERIOD : Number.POSITIVE_INFINITY;
      }
      this.#leaving = this.#leaving.filter((pod) => !this.#hasLeft(pod));
      if (this.#held.length + this.#leaving.length === 0) return;
      if (this.#deadline.remaining === 0) return this.#timeOut(retryAt);
      await this.#waitForNews(retryAt);
      await this.#sleep(
        Math.min((POLL_PERIOD - ((sim.now - start) % POLL_PERIOD)) % POLL_PERIOD, this.#deadline.remaining),
      );
    }
  }

  async #waitForNews(retryAt: number): Promise<void> {
    const { cluster, host } = this.#call;
    const wakeAt = Math.min(retryAt, ...this.#leaving.map((pod) => skipTime(this.#call, latest(cluster, pod) ?? pod)));
    const anyGone = (): boolean => this.#leaving.some((pod) => !latest(cluster, pod));
    await host.clock.waitUntil(anyGone, Math.min(wakeAt - cluster.sim.now, this.#deadline.remaining));
  }

  async #sleep(ms: number): Promise<void> {
    if (ms > 0) await this.#call.host.clock.waitUntil(() => false, ms);
  }

  #announce(): void {
    for (const pod of this.#evicts ? this.#held : []) {
      this.#call.host.out(`evicting pod ${keyOf(pod)}${this.#dryRun ? ' (server dry run)' : ''}\n`);
    }
  }

  /** The requests go out together, so every announcement comes before any answer. */
  #requestAll(): void {
    this.#announce();
    this.#held = this.#held.filter((pod) => !this.#request(pod));
  }

  /** False if it is worth asking again. */
  #request(pod: Pod): boolean {
    const { cluster, host, flags } = this.#call;
    const options = {
      dryRun: this.#dryRun,
      causes: [{ type: 'drained', node: pod.spec.nodeName ?? '', isEviction: this.#evicts }] as const,
      gracePeriodSeconds: flags['grace-period'] < 0 ? undefined : flags['grace-period'],
    };
    const stored = latest(cluster, pod);
    if (!stored) return true;
    try {
      if (this.#evicts) cluster.api.evict(stored, options);
      else cluster.api.delete(stored, options);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const isHeld = error.reason === 'TooManyRequests';
      if (isHeld) host.err(`${evictionFailure(pod)} (will retry after 5s): ${error.message}\n`);
      else this.errors.push(this.#evicts ? `${evictionFailure(pod)}: ${error.message}` : error.message);
      return !isHeld;
    }
    cluster.sim.settle();
    // kubectl waits for a deletion even in a dry run, and so until it times out.
    if (!this.#dryRun || !this.#evicts) this.#leaving.push(pod);
    return true;
  }

  #hasLeft(pod: Pod): boolean {
    const { cluster, host, flags } = this.#call;
    const stored = latest(cluster, pod);
    if (stored && cluster.sim.now < skipTime(this.#call, stored)) return false;
    host.out(
      stored
        ? `pod "${pod.metadata.name}" has DeletionTimestamp older than ${flags['skip-wait-for-delete-timeout']} seconds, skipping\n`
        : `${typedName(pod)} ${this.#evicts ? 'evicted' : 'deleted'}\n`,
    );
    return true;
  }

  async #timeOut(retryAt: number): Promise<void> {
    const { cluster, flags } = this.#call;
    this.#deadline.giveUpIfUnbounded(
      [
        ...this.#held.map((pod) => `a disruption budget to let ${typedName(pod)} go`),
        ...this.#leaving.map((pod) => describeHoldup(cluster, pod)),
      ].join(' and '),
    );
    if (!this.#evicts) {
      this.errors.push('context deadline exceeded');
      return;
    }
    for (const { metadata } of this.#leaving) {
      const waiting = `error when waiting for pod "${metadata.name}" in namespace "${metadata.namespace}" to terminate: `;
      this.errors.push(`${waiting}context deadline exceeded`);
    }
    // A refused pod sleeps out its five seconds before it notices the timeout.
    if (this.#held.length > 0) await this.#sleep(retryAt - cluster.sim.now);
    this.#announce();
    for (const pod of this.#held) {
      this.errors.push(`${evictionFailure(pod)}: global timeout reached: ${formatDuration(flags.timeout)}`);
    }
  }
}

function evictionFailure({ metadata }: Pod): string {
  return `error when evicting pods/"${metadata.name}" -n "${metadata.namespace}"`;
}

/** Evicts or deletes the pods and waits for them to go. Returns a message for each that did not. */
export async function removePods(call: DrainCall, pods: readonly Pod[]): Promise<string[]> {
  const removal = new Removal(call, pods);
  await removal.run();
  return removal.errors;
}
