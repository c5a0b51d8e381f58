import { sameValue } from '../api/objects.ts';
import type { Draft, Pod, PodSpec } from '../api/types/index.ts';
import { applyDefaults } from './kinds/defaults.ts';
import { copyPlainMetadata, isPlainMetadata } from './schema/plain-metadata.ts';

/**
 * Thousands of pods come from one immutable spec: a controller's stored template, or one that the decoder froze. They
 * share one spec, which is defaulted once. This only saves work: the pods are equal to those made without it.
 */
export class TemplateCache {
  readonly #defaulted = new WeakMap<object, PodSpec>();
  /** The latest admitted spec with these containers. */
  readonly #admitted = new WeakMap<object, PodSpec>();

  defaultPod({ kind, metadata, spec: given }: Draft<'Pod'>): Pod {
    const template = metadata?.ownerReferences || Object.isFrozen(given) ? given : undefined;
    const spec = template && this.#defaulted.get(template);
    if (spec && isPlainMetadata(metadata)) {
      return { kind, metadata: copyPlainMetadata(metadata), spec, status: {}, apiVersion: 'v1' } as Pod;
    }
    const pod = applyDefaults<'Pod'>({ kind, metadata, spec: spec ?? given }, { kind, spec });
    if (template && !spec) this.#defaulted.set(template, pod.spec);
    return pod;
  }

  /** Admission gives each pod a spec of its own, which is usually equal to its last sibling's. */
  shareSpec(pod: Pod): void {
    const sibling = this.#admitted.get(pod.spec.containers);
    if (sibling && sameValue(sibling, pod.spec)) pod.spec = sibling;
    else this.#admitted.set(pod.spec.containers, pod.spec);
  }
}
