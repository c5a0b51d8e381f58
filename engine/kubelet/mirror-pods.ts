import { keyOf } from '../api/objects.ts';
import { isMirrorPod } from '../api/pods.ts';
import type { Node, Pod } from '../api/types/index.ts';
import { MIRROR_POD_ANNOTATION } from '../api/well-known.ts';
import type { Context } from '../apiserver/context.ts';
import { ApiError } from '../apiserver/errors.ts';
import type { WorkQueue } from '../sim/simulation.ts';
import type { Fleet } from './fleet.ts';
import { runIdOf } from './pod-workers.ts';
import type { Runs } from './runs.ts';

/** Keeps one API object for each static pod, so that kubectl and the scheduler can see it. */
export class MirrorPods {
  readonly #context: Context;
  readonly #fleet: Fleet;
  readonly #runs: Runs;
  readonly #queue: WorkQueue;
  /** The nodes with a mirror that the API server refused. */
  readonly #refused: Map<string, true>;

  constructor(context: Context, fleet: Fleet, runs: Runs) {
    this.#context = context;
    this.#fleet = fleet;
    this.#runs = runs;
    const { sim, store } = context;
    this.#refused = sim.table('kubelet/refused-mirrors');
    this.#queue = sim.queue('kubelet/mirror', (node) => this.#sync(node));
    store.watch('Pod', ({ before, after, object }) => {
      const hasComeOrGone = !before || !after || after.metadata.deletionTimestamp;
      if (hasComeOrGone && object.spec.nodeName && isMirrorPod(object)) this.refresh(object.spec.nodeName);
    });
    // A real kubelet tries again every minute. Trying when the answer may differ leaves an idle cluster idle.
    const retry = (): void => {
      for (const node of this.#refused.keys()) this.refresh(node);
    };
    for (const kind of ['Namespace', 'PriorityClass', 'ResourceQuota', 'LimitRange'] as const) store.watch(kind, retry);
    store.watch('Pod', ({ after }) => after ?? retry());
  }

  refresh(node: string): void {
    this.#queue.add(node);
  }

  #sync(name: string): void {
    const { api, store } = this.#context;
    const node = store.get('Node', name);
    if (!node || !this.#fleet.isOnline(name)) return;
    for (const mirror of store.podsOnNode(name).filter(isMirrorPod)) {
      if (this.#fleet.isInherited(mirror)) continue;
      const { deletionTimestamp, deletionGracePeriodSeconds } = mirror.metadata;
      const isStale = deletionTimestamp || !this.#runs.get(runIdOf(mirror));
      const causes = deletionTimestamp ? undefined : ([{ type: 'staticPodGone' }] as const);
      if (isStale && deletionGracePeriodSeconds !== 0) api.delete(mirror, { gracePeriodSeconds: 0, causes });
    }
    this.#refused.delete(name);
    for (const { pod, file, isRemoved } of this.#runs.onNode(name)) {
      const holder = store.all('Pod').get(keyOf(pod));
      if (file !== undefined && !isRemoved && !(holder && isMirrorPod(holder))) this.#create(pod, node);
    }
  }

  #create(pod: Pod, { metadata: { name: node, uid } }: Node): void {
    const { name, namespace, labels } = pod.metadata;
    const annotations = { ...pod.metadata.annotations, [MIRROR_POD_ANNOTATION]: pod.metadata.uid };
    const ownerReferences = [{ apiVersion: 'v1', kind: 'Node', name: node, uid, controller: true }];
    try {
      this.#context.api.create({
        kind: 'Pod',
        metadata: { name, namespace, labels, annotations, ownerReferences },
        spec: pod.spec,
      });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#refused.set(node, true);
      const fields = `err=${JSON.stringify(error.message)} pod="${keyOf(pod)}"`;
      this.#fleet.log(node, 'E', 'kubelet.go:3222', `"Failed creating a mirror pod" ${fields}`);
    }
  }
}
