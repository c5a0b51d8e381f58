import { controllerOf, keyOf, objectKey, sameValue } from '../../api/objects.ts';
import { SECOND } from '../../api/time.ts';
import type { EndpointSlice, Labels, Pod, Service } from '../../api/types/index.ts';
import type { Context } from '../../apiserver/context.ts';
import type { Change, Index } from '../../apiserver/store.ts';
import type { WorkQueue } from '../../sim/simulation.ts';
import { syncQueue } from '../common/sync-queue.ts';
import { groupByPorts, isAddressable, isBackend, selectorOf } from './backends.ts';
import { syncEndpoints } from './endpoints.ts';
import { managedFor, syncSlices } from './slices.ts';

/** A Service with more than one slice collects pod changes for this long, since each sync reads all its pods. */
const BATCH_PERIOD = SECOND;

function labelKeys(namespace: string | undefined, labels: Labels = {}): string[] {
  return Object.entries(labels).map(([key, value]) => `${namespace}/${key}=${value}`);
}

/** Lists the pods behind each Service, as Endpoints and as EndpointSlices. */
export class EndpointsController {
  readonly #context: Context;
  readonly #queue: WorkQueue;
  /** By one pair of the selector, which every backend must have among its labels. */
  readonly #servicesSelecting: Index<Service>;
  readonly #slicesOf: Index<EndpointSlice>;
  /** A cache of each Service's pods by key: a missing entry is searched for afresh. */
  readonly #backends = new Map<string, Map<string, Pod>>();

  constructor(context: Context) {
    const { sim, store, api } = context;
    this.#context = context;
    this.#queue = syncQueue(sim, 'endpoints', (key) => this.#sync(key));
    const leftovers = syncQueue(sim, 'endpoints-cleanup', (key) => {
      const endpoints = store.all('Endpoints').get(key);
      if (endpoints && !store.all('Service').has(key)) api.delete(endpoints);
    });
    this.#servicesSelecting = store.index('Service', (service) =>
      labelKeys(service.metadata.namespace, selectorOf(service)).slice(0, 1),
    );
    this.#slicesOf = store.index('EndpointSlice', (slice) =>
      managedFor(slice) ? [controllerOf(slice)?.uid ?? ''] : [],
    );
    store.watch('Service', ({ key, before, after }) => {
      if (!sameValue(before?.spec, after?.spec)) this.#backends.delete(key);
      (after ? this.#queue : leftovers).add(key);
    });
    store.watch('Endpoints', ({ key, after }) => {
      if (!after) this.#queue.add(key);
    });
    store.watch('EndpointSlice', ({ after, object }) => {
      const service = !after && managedFor(object);
      if (service) this.#queue.add(objectKey(object.metadata.namespace, service));
    });
    store.watchFor('Service', 'Pod', (change) => this.#onPod(change));
  }

  #onPod({ key: podKey, before, after }: Change<Pod>): void {
    for (const pod of [before, after]) {
      if (!pod || !isAddressable(pod)) continue;
      for (const service of labelKeys(pod.metadata.namespace, pod.metadata.labels).flatMap(this.#servicesSelecting)) {
        if (!isBackend(service, pod)) continue;
        const key = keyOf(service);
        if (pod === after) this.#backends.get(key)?.set(podKey, pod);
        else this.#backends.get(key)?.delete(podKey);
        this.#queue.add(key, this.#slicesOf(service.metadata.uid).length > 1 ? BATCH_PERIOD : 0);
      }
    }
  }

  #sync(key: string): void {
    const { store } = this.#context;
    const service = store.all('Service').get(key);
    if (!service || !selectorOf(service) || service.metadata.deletionTimestamp) return;
    const { uid, namespace = '' } = service.metadata;
    if (store.get('Namespace', namespace)?.metadata.deletionTimestamp && !store.all('Endpoints').has(key)) return;
    let backends = this.#backends.get(key);
    if (!backends) {
      backends = new Map();
      for (const [podKey, pod] of store.all('Pod')) {
        if (pod.metadata.namespace === namespace && isBackend(service, pod)) backends.set(podKey, pod);
      }
      this.#backends.set(key, backends);
    }
    const groups = groupByPorts(service, [...backends.values()]);
    syncEndpoints(this.#context, service, groups);
    syncSlices(this.#context, service, groups, this.#slicesOf(uid));
  }
}
