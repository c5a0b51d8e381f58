import type { Pod, PodSpec, PriorityClass } from '../../api/types/index.ts';
import { forbidden } from '../errors.ts';
import type { Store } from '../store.ts';
import { oncePerSpec } from './once-per-spec.ts';
import type { AdmissionPlugin } from './plugin.ts';

function globalDefault(store: Store): PriorityClass | undefined {
  for (const each of store.all('PriorityClass').values()) if (each.globalDefault) return each;
  return undefined;
}

/** Stands in for the class of a pod that has none. */
const NO_CLASS: Partial<PriorityClass> = {};

const withPriority = oncePerSpec((found: Partial<PriorityClass>, given): PodSpec => {
  const { value = 0, preemptionPolicy = 'PreemptLowerPriority', metadata } = found;
  const spec = { priority: value, preemptionPolicy, ...given };
  return metadata && !given.priorityClassName ? { priorityClassName: metadata.name, ...spec } : spec;
});

function contradiction(pod: Pod, what: string, given: unknown, computed: unknown): Error {
  return forbidden(
    pod,
    `the ${what} (${given}) must not be provided in pod spec; priority admission controller computed ${computed} from the given PriorityClass name`,
  );
}

function resolvePriority(pod: Pod, store: Store): void {
  const { priorityClassName: name, priority: givenValue, preemptionPolicy: givenPolicy } = pod.spec;
  const found = name ? store.get('PriorityClass', name) : (globalDefault(store) ?? NO_CLASS);
  if (!found) throw forbidden(pod, `no PriorityClass with name ${name} was found`);
  const { value = 0, preemptionPolicy = 'PreemptLowerPriority' } = found;
  if ((givenValue ?? value) !== value) throw contradiction(pod, 'integer value of priority', givenValue, value);
  if ((givenPolicy ?? preemptionPolicy) !== preemptionPolicy) {
    throw contradiction(pod, 'string value of PreemptionPolicy', givenPolicy, preemptionPolicy);
  }
  pod.spec = withPriority(found, pod.spec);
}

/** Turns a pod's PriorityClass into a number, once, when the pod is created. */
export const priority: AdmissionPlugin = {
  name: 'Priority',
  admit({ object, old, store }) {
    if (object.kind !== 'Pod') return;
    if (old?.kind !== 'Pod') resolvePriority(object, store);
    else if (object.spec.priority === undefined || object.spec.preemptionPolicy === undefined) {
      object.spec = { priority: old.spec.priority, preemptionPolicy: old.spec.preemptionPolicy, ...object.spec };
    }
  },
  validate({ object, old, store }) {
    if (object.kind !== 'PriorityClass' || !object.globalDefault) return;
    const other = globalDefault(store)?.metadata.name;
    if (other !== undefined && other !== old?.metadata.name) {
      throw forbidden(object, `PriorityClass ${other} is already marked as default. Only one default can exist`);
    }
  },
};
