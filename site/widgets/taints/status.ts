import { BLOCKING_EFFECTS, findUntoleratedTaint } from '#engine/api/taints.ts';
import type { TaintEffect } from '#engine/api/types/index.ts';
import { type ClusterView, formatElapsed } from '../kit/index.ts';
import { NODE, type Row } from './axes.ts';
import type { Eviction } from './inspect.ts';
import type { Words } from './strings.ts';

interface Situation {
  view: ClusterView;
  rows: readonly Row[];
  evictions: readonly Eviction[];
  elapsed: number;
}

/** Says what the node's taints have done to the pods, the most drastic effect first. */
export function summarise({ view, rows, evictions, elapsed }: Situation, words: Words['status']): string {
  const taints = view.nodes.find(({ name }) => name === NODE)?.taints;
  if (!taints) return words.noNode(NODE);
  const say = (sentence: (pods: string[], node: string) => string, pods: readonly { name: string }[]): string => {
    const names = pods.map(({ name }) => name);
    return names.length > 0 ? sentence(names, NODE) : '';
  };
  const join = (...sentences: string[]): string => sentences.filter(Boolean).join(' ');

  const live = rows.flatMap(({ pod }) => (pod && !pod.isTerminating ? [pod] : []));
  const evicted = rows.filter(
    ({ name, pod }) =>
      (!pod || pod.isTerminating) && evictions.some((each) => each.name === name && each.at <= elapsed),
  );
  const next = evictions.find(({ uid, at }) => at > elapsed && live.some((pod) => pod.uid === uid));
  const hasNoExecute = taints.some(({ effect }) => effect === 'NoExecute');
  const counting = next && hasNoExecute ? words.counting(next.name, formatElapsed(next.at)) : '';
  const here = live.filter(({ node }) => node === NODE);
  const away = live.filter(({ node }) => node && node !== NODE);
  const pending = live.filter(({ node, decision }) => !node && decision?.message);
  const minding = (pods: typeof live, ...effects: TaintEffect[]): typeof live =>
    pods.filter(({ tolerations }) => findUntoleratedTaint(taints, tolerations, effects));
  const keptOut = minding(away, ...BLOCKING_EFFECTS);
  const avoiding = minding(away, 'PreferNoSchedule').filter((pod) => !keptOut.includes(pod));
  const welcome = away.filter((pod) => !keptOut.includes(pod) && !avoiding.includes(pod));

  const placement = (): string => {
    if (taints.length === 0) return words.untainted(NODE);
    return (
      say(words.stayed, minding(here, 'NoSchedule')) ||
      say(words.notForbidden, minding(here, 'PreferNoSchedule')) ||
      join(say(words.keptOut, keptOut), say(words.avoiding, avoiding), say(words.elsewhere, welcome)) ||
      words.allTolerate(NODE)
    );
  };
  return join(say(words.evicted, evicted) || placement(), counting, say(words.pending, pending));
}
