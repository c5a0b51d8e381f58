import { keyOf } from '../../api/objects.ts';
import { isActive } from '../../api/pods.ts';
import type { Job, Pod, PodTemplateSpec } from '../../api/types/index.ts';
import type { Simulation } from '../../sim/simulation.ts';
import { podsToDelete } from '../replica-set/deletion-order.ts';
import { completedIndexes, indexOf, isIndexed, templateForIndex } from './indexes.ts';
import { isTerminating, TRACKING_FINALIZER, waitsForTermination } from './tracking.ts';

/** The most pods that one sync creates. */
const BURST = 500;

function wantedActive({ spec, status: { succeeded = 0 } }: Job, active: number): number {
  if (spec.suspend) return 0;
  // With no `completions` the pods share a queue of work, and one success means that it is empty.
  if (spec.completions === undefined) return succeeded > 0 ? active : spec.parallelism;
  return Math.max(0, Math.min(spec.parallelism, spec.completions - succeeded));
}

/** The active pods that the Job has no use for: any with a bad or repeated index, and then the least advanced. */
export function surplusPods(sim: Simulation, job: Job, active: Pod[]): Pod[] {
  const kept = new Set(isIndexed(job) ? [] : active);
  if (isIndexed(job)) {
    const byIndex = new Map(active.map((pod) => [indexOf(pod, job), pod]));
    for (const [index, pod] of byIndex) if (index !== undefined) kept.add(pod);
  }
  const excess = kept.size - wantedActive(job, active.length);
  const purpose = `job-scale-down/${keyOf(job)}/${job.metadata.generation}`;
  const least = excess > 0 ? podsToDelete(sim, [...kept], [], excess, purpose) : [];
  return [...active.filter((pod) => !kept.has(pod)), ...least];
}

/** A template for each pod that the Job lacks. */
export function missingPods(job: Job, pods: readonly Pod[]): PodTemplateSpec[] {
  const present = pods.filter((pod) => isActive(pod) || (waitsForTermination(job) && isTerminating(pod)));
  const count = Math.min(wantedActive(job, pods.filter(isActive).length) - present.length, BURST);
  if (count <= 0) return [];
  const { metadata, spec } = job.spec.template;
  const finalizers = [...new Set([...(metadata.finalizers ?? []), TRACKING_FINALIZER])];
  const template = { metadata: { labels: metadata.labels, annotations: metadata.annotations, finalizers }, spec };
  if (!isIndexed(job)) return Array.from({ length: count }, () => template);
  const taken = new Set([...completedIndexes(job), ...present.map((pod) => indexOf(pod, job))]);
  const templates: PodTemplateSpec[] = [];
  for (let index = 0; index < (job.spec.completions ?? 0) && templates.length < count; index++) {
    if (!taken.has(index)) templates.push(templateForIndex(job, template, index));
  }
  return templates;
}
