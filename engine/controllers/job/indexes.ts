import type { Container, Job, Pod, PodTemplateSpec } from '../../api/types/index.ts';

/** Both a label and an annotation. */
const COMPLETION_INDEX = 'batch.kubernetes.io/job-completion-index';
const INDEX_VARIABLE = 'JOB_COMPLETION_INDEX';
const MAX_PREFIX_LENGTH = 58;

export function isIndexed(job: Job): boolean {
  return job.spec.completionMode === 'Indexed';
}

/** The pod's index, if it is one that the Job wants. */
export function indexOf(pod: Pod, job: Job): number | undefined {
  const text = pod.metadata.annotations?.[COMPLETION_INDEX] ?? '';
  return /^\d+$/.test(text) && Number(text) < (job.spec.completions ?? 0) ? Number(text) : undefined;
}

/** Reads `status.completedIndexes`, such as `0-2,5`, less any index that the Job has since been scaled below. */
export function completedIndexes({ spec, status }: Job): Set<number> {
  const indexes = new Set<number>();
  for (const [, first, last = first] of status.completedIndexes?.matchAll(/(\d+)(?:-(\d+))?/g) ?? []) {
    for (let index = Number(first); index <= Number(last) && index < (spec.completions ?? 0); index++) {
      indexes.add(index);
    }
  }
  return indexes;
}

/** Only three or more in a row are written as a range. */
export function formatIndexes(indexes: ReadonlySet<number>): string {
  const starts = [...indexes].filter((index) => !indexes.has(index - 1)).sort((a, b) => a - b);
  return starts
    .map((first) => {
      let last = first;
      while (indexes.has(last + 1)) last++;
      return last === first ? first : `${first}${last === first + 1 ? ',' : '-'}${last}`;
    })
    .join();
}

function withIndexVariable(container: Container): Container {
  if (container.env?.some(({ name }) => name === INDEX_VARIABLE)) return container;
  const fieldRef = { apiVersion: 'v1', fieldPath: `metadata.labels['${COMPLETION_INDEX}']` };
  return { ...container, env: [...(container.env ?? []), { name: INDEX_VARIABLE, valueFrom: { fieldRef } }] };
}

export function templateForIndex(job: Job, { metadata, spec }: PodTemplateSpec, index: number): PodTemplateSpec {
  const { name } = job.metadata;
  const [mark, suffix] = [{ [COMPLETION_INDEX]: String(index) }, `-${index}-`];
  return {
    metadata: {
      ...metadata,
      generateName: name.slice(0, MAX_PREFIX_LENGTH - suffix.length) + suffix,
      labels: { ...metadata.labels, ...mark },
      annotations: { ...metadata.annotations, ...mark },
    },
    spec: {
      ...spec,
      hostname: `${name}-${index}`,
      initContainers: spec.initContainers?.map(withIndexVariable),
      containers: spec.containers.map(withIndexVariable),
    },
  };
}
