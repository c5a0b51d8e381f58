import { hasLabels } from '#engine/api/selectors.ts';
import type { KubeObject, Labels } from '#engine/api/types/index.ts';
import { selectorOf } from '#engine/controllers/endpoints/backends.ts';
import type { Inspection } from '../kit/index.ts';

export interface Selection {
  readonly pairs: Labels;
  /** The names of the objects that have all the pairs. */
  readonly matches: readonly string[];
}

/** Each is missing if the reader has deleted the object or its selector. */
export interface Roles {
  readonly selector?: Selection;
  readonly nodeSelector?: Selection;
}

function select(pairs: Labels | undefined, objects: readonly KubeObject[]): Selection | undefined {
  const matches = objects.filter(({ metadata }) => hasLabels(pairs, metadata.labels));
  return pairs && { pairs, matches: matches.map(({ metadata }) => metadata.name) };
}

export function inspect({ cluster: { store } }: Inspection): Roles {
  const service = store.get('Service', 'shop', 'default');
  return {
    selector: select(service && selectorOf(service), store.list('Pod', 'default')),
    nodeSelector: select(store.get('Pod', 'web', 'default')?.spec.nodeSelector, store.list('Node')),
  };
}
