// Pods that came from a real cluster. What their containers do cannot be known, so their status stays as it came.
import { findCondition, isConditionTrue } from '../api/conditions.ts';
import { keyOf } from '../api/objects.ts';
import { isMirrorPod, isReady, isTerminal, withPodCondition } from '../api/pods.ts';
import { formatTime, parseTime } from '../api/time.ts';
import type { Pod } from '../api/types/index.ts';
import type { Context } from '../apiserver/context.ts';
import { randomUid } from '../sim/random.ts';
import type { WorkQueue } from '../sim/simulation.ts';
import type { Fleet } from './fleet.ts';
import { REACTION_TIME } from './instant-pods.ts';

function images({ spec }: Pod): string {
  return spec.containers.map(({ image }) => image).join();
}

/** The node controller takes Ready away from a silent node's pods, and leaves what it was derived from. */
function deservesReady(pod: Pod): boolean {
  const gates = pod.spec.readinessGates?.map(({ conditionType }) => conditionType) ?? [];
  return !isTerminal(pod) && ['ContainersReady', ...gates].every((type) => isConditionTrue(pod, type));
}

/** Does the little that a kubelet must for them: finishes deletions, and reports again after a silence. */
export class InheritedPods {
  readonly #context: Context;
  readonly #fleet: Fleet;
  readonly #queue: WorkQueue;

  constructor(context: Context, fleet: Fleet) {
    const { sim, store } = context;
    this.#context = context;
    this.#fleet = fleet;
    this.#queue = sim.queue('kubelet/inherited', (key) => this.#sync(key));
    store.watch('Pod', ({ key, before, after }) => {
      if (!before || !fleet.isInherited(before)) return;
      // A new image is a new container, which the runtime starts like any other.
      if (!after || images(before) !== images(after)) fleet.inherited.delete(before.metadata.uid);
      else if (before.metadata.deletionTimestamp !== after.metadata.deletionTimestamp) {
        this.#queue.add(key, REACTION_TIME);
      }
    });
    fleet.onResync((node) => {
      if (fleet.inherited.size === 0) return;
      for (const pod of store.podsOnNode(node)) if (fleet.isInherited(pod)) this.#queue.add(keyOf(pod), REACTION_TIME);
    });
  }

  /** Call before storing the pod. One that is Terminating goes when its grace ends, or is stuck if that is past. */
  add(pod: Pod): void {
    const { uid, deletionTimestamp } = pod.metadata;
    this.#fleet.inherited.set(uid, true);
    if (deletionTimestamp && parseTime(deletionTimestamp) > this.#context.sim.now) {
      this.#queue.setAt(keyOf(pod), parseTime(deletionTimestamp));
    }
  }

  #sync(key: string): void {
    const { sim, api, store } = this.#context;
    const pod = store.all('Pod').get(key);
    if (!pod || !this.#fleet.isInherited(pod) || !this.#fleet.isOnline(pod.spec.nodeName ?? '')) return;
    if (pod.metadata.deletionTimestamp) {
      api.delete(pod, { gracePeriodSeconds: 0 });
      if (isMirrorPod(pod) && !store.all('Pod').has(key)) this.#mirrorAgain(pod);
    } else if (findCondition(pod, 'Ready') && !isReady(pod) && deservesReady(pod)) {
      api.updateStatus(withPodCondition(pod, { type: 'Ready', status: 'True' }, sim.now));
    }
  }

  /** The static pod is still there, though its file is not known. */
  #mirrorAgain(mirror: Pod): void {
    const { deletionTimestamp: _at, deletionGracePeriodSeconds: _grace, ...metadata } = mirror.metadata;
    const { sim, api } = this.#context;
    const identity = { uid: randomUid(sim.seed, metadata.uid), creationTimestamp: formatTime(sim.now) };
    const pod = { ...mirror, metadata: { ...metadata, ...identity } };
    this.add(pod);
    api.amend(pod);
  }
}
