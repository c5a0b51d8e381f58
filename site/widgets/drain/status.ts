import type { ClusterView } from '../kit/index.ts';
import { type Answer, type Eviction, isWeb, NODE, webPodsOnNode } from './evictions.ts';
import type { Budget } from './inspect.ts';
import type { Words } from './strings.ts';

interface Situation {
  view: ClusterView;
  budget: Budget | undefined;
  evictions: readonly Eviction[];
}

/** What the drain can do next, or what it is waiting for. */
function outlook({ view, budget, evictions }: Situation, words: Words['status']): string {
  const node = view.nodes.find(({ name }) => name === NODE);
  if (!node) return words.noNode(NODE);
  if (!budget) return words.noBudget;
  if (!node.isReady) return words.failed(NODE, budget.healthy);

  const live = view.pods.filter((pod) => isWeb(pod) && !pod.isTerminating);
  const isPending = live.some((pod) => !pod.node);
  if (webPodsOnNode(view).length === 0) {
    if (!node.isCordoned) return words.reopened(NODE);
    return isPending ? words.drainedShort(NODE, budget.healthy) : words.drained(NODE);
  }
  if (budget.allowed > 0) {
    const isUntouched = evictions.every(({ answer }) => answer === 'waiting');
    return isUntouched ? words.cordoned(NODE, budget.allowed) : words.spare(budget.allowed);
  }
  if (live.some((pod) => pod.node && !pod.isReady)) return words.starting;
  return isPending ? words.pending : words.tight;
}

export function summarise(situation: Situation, words: Words['status']): string {
  const count = (wanted: Answer): number => situation.evictions.filter(({ answer }) => answer === wanted).length;
  const [allowed, refused] = [count('allowed'), count('refused')];
  const next = outlook(situation, words);
  return allowed + refused > 0 ? `${words.answered(allowed, refused)} ${next}` : next;
}
