import { keyOf } from '../../api/objects.ts';
import { isActive } from '../../api/pods.ts';
import type { Pod } from '../../api/types/index.ts';
import type { Change } from '../../apiserver/store.ts';
import type { WorkQueue } from '../../sim/simulation.ts';
import { Churn } from '../common/churn.ts';
import { Claims } from '../common/claims.ts';
import type { WorkloadContext } from '../common/context.ts';
import { History } from '../common/history.ts';
import { syncQueue } from '../common/sync-queue.ts';
import { type StatefulSetTools, syncStatefulSet } from './sync.ts';

/** Keeps one pod, and never two, for each ordinal of each StatefulSet. */
export class StatefulSetController {
  readonly #queue: WorkQueue;
  readonly #claims: Claims<'StatefulSet', Pod>;
  readonly #churn: Churn;

  constructor(context: WorkloadContext) {
    const { sim, store } = context;
    this.#queue = syncQueue(sim, 'statefulset', (key) => syncStatefulSet(tools, key));
    this.#claims = new Claims(context, 'StatefulSet', context.pods, this.#queue);
    const history = new History(context, 'StatefulSet', this.#queue);
    this.#churn = new Churn(context, 'StatefulSet', this.#queue);
    const tools: StatefulSetTools = { context, history, queue: this.#queue, claims: this.#claims, churn: this.#churn };
    store.watch('StatefulSet', ({ key, after }) => after && this.#queue.add(key));
    store.watchFor('StatefulSet', 'Pod', (change) => this.#onPod(change));
  }

  #onPod({ before, after, object }: Change<Pod>): void {
    for (const pod of [before, after]) {
      const owner = this.#claims.ownerOf(pod);
      if (owner) this.#queue.add(keyOf(owner));
    }
    const owner = before && isActive(before) && !(after && isActive(after)) && this.#claims.ownerOf(object);
    if (owner) this.#churn.onLost(owner, object, object.metadata.name);
  }
}
