import { lookup, sameValue } from '../../api/objects.ts';
import { sameResources } from '../../api/pod-resources.ts';
import type { Pod, RuntimeClass, Toleration } from '../../api/types/index.ts';
import { forbidden } from '../errors.ts';
import type { Store } from '../store.ts';
import type { AdmissionPlugin } from './plugin.ts';

function classOf(pod: Pod, store: Store): RuntimeClass | undefined {
  const name = pod.spec.runtimeClassName;
  if (name === undefined) return undefined;
  const found = store.get('RuntimeClass', name);
  if (!found) throw forbidden(pod, `pod rejected: RuntimeClass ${JSON.stringify(name)} not found`);
  return found;
}

/** Whether `wide` tolerates all that `narrow` does, for at least as long. */
function covers(wide: Toleration, narrow: Toleration): boolean {
  if (sameValue(wide, narrow)) return true;
  if (wide.key !== narrow.key && (wide.key || wide.operator !== 'Exists')) return false;
  if (wide.effect && wide.effect !== narrow.effect) return false;
  const patience = ({ tolerationSeconds }: Toleration): number => tolerationSeconds ?? Number.POSITIVE_INFINITY;
  if (wide.effect === 'NoExecute' && patience(narrow) > patience(wide)) return false;
  return wide.operator === 'Exists' || (narrow.operator === 'Equal' && narrow.value === wide.value);
}

function withoutRedundant(all: readonly Toleration[]): Toleration[] {
  const kept: Toleration[] = [];
  for (const [index, each] of all.entries()) {
    const later = all.slice(index + 1).filter((other) => !sameValue(other, each));
    if (![...kept, ...later].some((other) => covers(other, each))) kept.push(each);
  }
  return kept;
}

function mergeScheduling(pod: Pod, { nodeSelector, tolerations = [] }: NonNullable<RuntimeClass['scheduling']>): void {
  const spec = { ...pod.spec };
  for (const [key, value] of Object.entries(nodeSelector ?? {})) {
    const own = lookup(spec.nodeSelector, key) ?? value;
    if (own === value) continue;
    const clash = `runtimeClass.scheduling.nodeSelector[${key}] = ${value}; pod.spec.nodeSelector[${key}] = ${own}`;
    throw forbidden(pod, `conflict: ${clash}`);
  }
  if (nodeSelector) spec.nodeSelector = { ...spec.nodeSelector, ...nodeSelector };
  const merged = withoutRedundant([...(spec.tolerations ?? []), ...tolerations]);
  if (merged.length > 0) spec.tolerations = merged;
  pod.spec = spec;
}

/** Gives a new pod its class's overhead, and steers it to the nodes that have that runtime. */
export const runtimeClass: AdmissionPlugin = {
  name: 'RuntimeClass',
  admit({ object: pod, old, store }) {
    if (pod.kind !== 'Pod' || old) return;
    const found = classOf(pod, store);
    const overhead = found?.overhead?.podFixed;
    if (found?.overhead && pod.spec.overhead && !sameResources(pod.spec.overhead, overhead)) {
      throw forbidden(pod, "pod rejected: Pod's Overhead doesn't match RuntimeClass's defined Overhead");
    }
    if (overhead) pod.spec = { ...pod.spec, overhead };
    if (found?.scheduling) mergeScheduling(pod, found.scheduling);
  },
  validate({ object: pod, old, store }) {
    if (pod.kind !== 'Pod' || old || !pod.spec.overhead || classOf(pod, store)?.overhead) return;
    throw forbidden(pod, 'pod rejected: Pod Overhead set without corresponding RuntimeClass defined Overhead');
  },
};
