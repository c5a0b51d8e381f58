import { HOUR, MINUTE } from '../api/time.ts';
import type { KubeObject } from '../api/types/index.ts';
import { KINDS } from '../apiserver/kinds/index.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Invocation } from './command.ts';
import { KubectlError } from './errors.ts';
import { typedName } from './kinds.ts';
import { latest } from './updating.ts';

type Call = Pick<Invocation, 'host' | 'cluster'>;

/** What kubectl itself takes for "forever". */
export const WEEK = 168 * HOUR;
/** Longer than a Deployment's progress deadline, and short enough that the events which explain a stall are kept. */
const SCRIPT_PATIENCE = 15 * MINUTE;

export const TIMED_OUT = 'timed out waiting for the condition';

export function timedOutOn({ kind, metadata }: KubeObject): KubectlError {
  return new KubectlError(`${TIMED_OUT} on ${KINDS[kind].plural}/${metadata.name}`);
}

/** The end of a command's waiting, however many things it waits for in turn. */
export class Deadline {
  readonly #call: Call;
  readonly #end: number;
  readonly #isPatience: boolean;

  /** With a timeout of zero kubectl waits until Ctrl-C, which a script cannot press. There we give up instead. */
  constructor(call: Call, timeout: number) {
    this.#call = call;
    this.#isPatience = timeout === 0 && !call.host.clock.isLive;
    this.#end = call.cluster.sim.now + (timeout || (this.#isPatience ? SCRIPT_PATIENCE : WEEK));
  }

  get remaining(): number {
    return Math.max(0, this.#end - this.#call.cluster.sim.now);
  }

  /** Whether `done` came to hold in time. */
  async until(done: () => boolean, what: () => string): Promise<boolean> {
    if (await this.#call.host.clock.waitUntil(done, this.remaining)) return true;
    this.giveUpIfUnbounded(what());
    return false;
  }

  /** For when time has run out. If the user set no timeout, no message of kubectl's fits, so this throws our own. */
  giveUpIfUnbounded(what: string): void {
    if (!this.#isPatience) return;
    throw new KubectlError(
      `still waiting for ${what} after ${SCRIPT_PATIENCE / MINUTE} minutes of simulated time. ` +
        'Real kubectl would go on waiting; set --timeout to choose how long.',
    );
  }
}

/** Says why, when the reason is one that no amount of waiting cures. */
export function describeHoldup(cluster: Cluster, object: KubeObject): string {
  const subject = `${typedName(object)} to be deleted`;
  const node = object.kind === 'Pod' && object.spec.nodeName;
  if (node && !cluster.heartbeats.isBeating(node))
    return `${subject} (the kubelet on ${node} is not there to confirm it)`;
  const finalizers = latest(cluster, object)?.metadata.finalizers;
  return finalizers?.length ? `${subject} (it has the finalizers ${finalizers.join(', ')})` : subject;
}
