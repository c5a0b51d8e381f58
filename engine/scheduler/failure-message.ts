import { hasNotes, NOT_FOUND } from './cycle-state.ts';
import type { Profile } from './profile.ts';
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

/** The PostFilter plugins that get their turn, and whether the last is DynamicResources failing to find its notes. */
export function postFiltersFor(
  { postFilters, framework }: Profile,
  { isHopeless, others }: Search,
): { names: readonly string[]; endsInError: boolean } {
  const place = postFilters.indexOf('DynamicResources');
  const endsInError = place >= 0 && !hasNotes(framework, 'DynamicResources', isHopeless ? others?.plugin : undefined);
  return { names: endsInError ? postFilters.slice(0, place + 1) : postFilters, endsInError };
}

/** The FailedScheduling text: what the filters said, then the PostFilter plugins, unless preemption found room. */
export function failureMessage(
  nodeCount: number,
  search: Search,
  profile: Profile,
  preemptionFailure: string | undefined,
): string {
  const filtering = search.isHopeless
    ? `0/${nodeCount} nodes are available: ${search.others?.reasons.join(', ')}.`
    : summarize(
        nodeCount,
        verdictsOf(search).map((verdict) => verdict?.reasons ?? []),
        search.others?.reasons,
      );
  const { names, endsInError } = postFiltersFor(profile, search);
  const hasFoundRoom = names.includes('DefaultPreemption') && !preemptionFailure;
  if (hasFoundRoom || names.length === 0) return filtering;
  // An error ends the step, and replaces what the plugins before it said.
  if (preemptionFailure && preemptionFailure === profile.filterError)
    return `${filtering} preemption: ${preemptionFailure}`;
  if (endsInError) return `${filtering} ${NOT_FOUND}`;
  const answers = names.map((name) =>
    name === 'DynamicResources' ? 'no new claims to deallocate' : `preemption: ${preemptionFailure}`,
  );
  return `${filtering} ${answers.join(', ')}`;
}
