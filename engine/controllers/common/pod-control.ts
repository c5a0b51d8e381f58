import { controllerReference } from '../../api/objects.ts';
import type { Pod, PodTemplateSpec } from '../../api/types/index.ts';
import type { Context } from '../../apiserver/context.ts';
import type { Cause } from '../../apiserver/departures/causes.ts';
import type { EventSource } from '../../apiserver/events.ts';
import type { Workload } from './claims.ts';
import { isRefusal } from './sync-queue.ts';

/** Creates and deletes a workload's pods, and tells of each in an event on the workload. */
export class PodControl {
  readonly #context: Context;
  readonly #source: EventSource;

  constructor(context: Context, source: EventSource) {
    this.#context = context;
    this.#source = source;
  }

  create(owner: Workload, { metadata, spec }: PodTemplateSpec = owner.spec.template, prefix?: string): void {
    const { api, events, store } = this.#context;
    const { name, namespace = '' } = owner.metadata;
    // The owner is about to go too, so a refusal would be neither news nor worth a retry.
    if (store.get('Namespace', namespace)?.metadata.deletionTimestamp) return;
    const { labels, annotations, finalizers } = metadata;
    const ownerReferences = [controllerReference(owner)];
    try {
      const pod = api.create<'Pod'>({
        kind: 'Pod',
        metadata: { generateName: prefix ?? `${name}-`, namespace, labels, annotations, finalizers, ownerReferences },
        spec,
      });
      const message = `Created pod: ${pod.metadata.name}`;
      events.record(this.#source, owner, { type: 'Normal', reason: 'SuccessfulCreate', message });
    } catch (error) {
      if (isRefusal(error)) {
        const message = `Error creating: ${error.message}`;
        events.record(this.#source, owner, { type: 'Warning', reason: 'FailedCreate', message });
      }
      throw error;
    }
  }

  delete(owner: Workload, pod: Pod, cause: Cause): void {
    const { api, events } = this.#context;
    api.delete(pod, { causes: [cause] });
    const message = `Deleted pod: ${pod.metadata.name}`;
    events.record(this.#source, owner, { type: 'Normal', reason: 'SuccessfulDelete', message });
  }
}
