import { type Search, verdictsOf } from './search.ts';

/** "0/3 nodes are available: 1 this, 2 that.", from each node's reasons. Upstream sorts the parts as text. */
export function summarize(
  nodeCount: number,
  reasonsByNode: readonly (readonly string[])[],
  ofTheRest: readonly string[] = [],
): string {
  const counts = new Map<string, number>();
  const add = (reasons: readonly string[], nodes: number): void => {
    for (const reason of reasons) counts.set(reason, (counts.get(reason) ?? 0) + nodes);
  };
  for (const reasons of reasonsByNode) add(reasons, 1);
  if (reasonsByNode.length < nodeCount) add(ofTheRest, nodeCount - reasonsByNode.length);
  const parts = [...counts].map(([reason, nodes]) => `${nodes} ${reason}`).sort();
  return `0/${nodeCount} nodes are available: ${parts.join(', ')}.`;
}

/** The FailedScheduling text: what the filters said, then the PostFilter plugins, unless preemption found room. */
export function failureMessage(
  nodeCount: number,
  search: Search,
  postFilters: readonly string[],
  preemptionFailure: string | undefined,
): string {
  const filtering = search.isHopeless
    ? `0/${nodeCount} nodes are available: ${search.others?.reasons.join(', ')}.`
    : summarize(
        nodeCount,
        verdictsOf(search).map((verdict) => verdict?.reasons ?? []),
        search.others?.reasons,
      );
  // The DynamicResources plugin never got to look at such a pod, and its PostFilter fails to find its own notes.
  if (search.isHopeless && postFilters.includes('DynamicResources')) return `${filtering} not found`;
  const hasFoundRoom = postFilters.includes('DefaultPreemption') && !preemptionFailure;
  if (hasFoundRoom || postFilters.length === 0) return filtering;
  const answers = postFilters.map((name) =>
    name === 'DynamicResources' ? 'no new claims to deallocate' : `preemption: ${preemptionFailure}`,
  );
  return `${filtering} ${answers.join(', ')}`;
}
