import { ZONE_LABEL } from '#engine/api/well-known.ts';
import { isRejected, type NodeVerdict } from '#engine/scheduler/decision.ts';
import type { ClusterView, NodeView, PodView } from '../kit/index.ts';
import type { Survey } from './inspect.ts';

/** What a zone says to one more replica. */
export type Answer = 'best' | 'open' | 'skewed' | 'taken' | 'tainted' | 'refused' | 'unknown';

export interface Zone {
  readonly name: string;
  readonly nodes: readonly NodeView[];
  /** Terminating pods come last. */
  readonly pods: readonly PodView[];
  /** Terminating pods do not count. */
  readonly count: number;
  readonly isLost: boolean;
  readonly isCounted: boolean;
  readonly answer: Answer;
}

export interface Tally {
  readonly zones: readonly Zone[];
  readonly pending: readonly PodView[];
  readonly ready: number;
  /** The lowest and highest counts. Missing if no zone is counted. */
  readonly range?: { readonly low: number; readonly high: number };
}

function answerOf(verdicts: readonly NodeVerdict[], best: readonly string[]): Answer {
  if (verdicts.length === 0) return 'unknown';
  if (verdicts.some(({ name }) => best.includes(name))) return 'best';
  if (!verdicts.every(isRejected)) return 'open';
  const plugins = verdicts.map(({ rejectedBy }) => rejectedBy);
  if (plugins.includes('PodTopologySpread')) return 'skewed';
  if (plugins.includes('InterPodAffinity')) return 'taken';
  return plugins.includes('TaintToleration') ? 'tainted' : 'refused';
}

/** Sorts the pods of `web` into zones. */
export function tally(view: ClusterView, { uncounted, next }: Survey): Tally {
  const web = view.pods.filter(({ namespace, labels }) => namespace === 'default' && labels.app === 'web');
  const live = web.filter((pod) => !pod.isTerminating);
  const names = new Set(view.nodes.flatMap(({ labels }) => labels[ZONE_LABEL] ?? []));
  const zones = [...names].sort().map((name): Zone => {
    const nodes = view.nodes.filter(({ labels }) => labels[ZONE_LABEL] === name);
    const has = (node?: string): boolean => nodes.some((each) => each.name === node);
    const pods = web.filter(({ node }) => has(node)).sort((a, b) => Number(a.isTerminating) - Number(b.isTerminating));
    return {
      name,
      nodes,
      pods,
      count: live.filter(({ node = '' }) => has(node) && !uncounted.includes(node)).length,
      isLost: nodes.every(({ machine }) => machine?.isConnected === false),
      isCounted: nodes.some((node) => !uncounted.includes(node.name)),
      answer: answerOf(next?.nodes.filter((verdict) => has(verdict.name)) ?? [], next?.best ?? []),
    };
  });
  const counts = zones.filter(({ isCounted }) => isCounted).map(({ count }) => count);
  return {
    zones,
    pending: live.filter(({ node }) => !node),
    ready: live.filter(({ isReady }) => isReady).length,
    range: counts.length > 0 ? { low: Math.min(...counts), high: Math.max(...counts) } : undefined,
  };
}
