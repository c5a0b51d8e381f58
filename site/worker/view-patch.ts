// A large cluster's view takes the page longer to receive than to draw, so only what has changed is posted.
import { sameValue } from '#engine/api/objects.ts';
import type { ClusterView, NodeView, PodView } from './view.ts';

/** Each item is new, or is the index of one in the previous list. Absent if the whole list is as it was. */
type ListPatch<T> = readonly (T | number)[] | undefined;

export interface ViewPatch extends Omit<ClusterView, 'nodes' | 'pods'> {
  readonly nodes: ListPatch<NodeView>;
  readonly pods: ListPatch<PodView>;
}

function diffList<T>(before: readonly T[], after: readonly T[], idOf: (item: T) => string): ListPatch<T> {
  const indexes = new Map(before.map((item, index) => [idOf(item), index]));
  const patch = after.map((item) => {
    const index = indexes.get(idOf(item));
    return index !== undefined && sameValue(before[index], item) ? index : item;
  });
  return before.length === after.length && patch.every((item, index) => item === index) ? undefined : patch;
}

export function diffView(before: ClusterView | undefined, after: ClusterView): ViewPatch {
  if (!before) return after;
  const nodes = diffList(before.nodes, after.nodes, ({ name }) => name);
  return { ...after, nodes, pods: diffList(before.pods, after.pods, ({ key }) => key) };
}

function patchList<T>(before: readonly T[], patch: ListPatch<T>): readonly T[] {
  return patch?.map((item) => (typeof item === 'number' ? (before[item] as T) : item)) ?? before;
}

/** What has not changed keeps its identity, so the page can skip drawing it. */
export function patchView(before: ClusterView | undefined, patch: ViewPatch): ClusterView {
  const nodes = patchList(before?.nodes ?? [], patch.nodes);
  return { ...patch, nodes, pods: patchList(before?.pods ?? [], patch.pods) };
}
