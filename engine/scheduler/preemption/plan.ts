import { findCondition } from '../../api/conditions.ts';
import { keyOf } from '../../api/objects.ts';
import { priorityOf } from '../../api/pods.ts';
import type { Pod } from '../../api/types/index.ts';
import { hash } from '../../sim/random.ts';
import type { Simulation } from '../../sim/simulation.ts';
import type { Cache } from '../cache/cache.ts';
import type { NodeInfo } from '../cache/node-info.ts';
import type { PluginArgs } from '../config/types.ts';
import { summarize } from '../failure-message.ts';
import type { Filters } from '../filtering.ts';
import { SchedulerError } from '../plugins/plugin.ts';
import { nameAt, type Search, verdictsOf } from '../search.ts';
import { type Choice, chooseCandidate } from './choice.ts';
import { type Candidate, selectVictims } from './victims.ts';

export const PREEMPTION_REASON = 'PreemptionByScheduler';

/** Why preemption will not help, and whether the pod keeps the node it was nominated to. */
export interface NoPreemption {
  readonly failure: string;
  readonly keepsNomination: boolean;
}

function isBeingPreempted(pod: Pod): boolean {
  const condition = findCondition(pod, 'DisruptionTarget');
  return (
    Boolean(pod.metadata.deletionTimestamp) && condition?.status === 'True' && condition.reason === PREEMPTION_REASON
  );
}

function whyIneligible(pod: Pod, resolvable: readonly NodeInfo[]): string | undefined {
  if (pod.spec.preemptionPolicy === 'Never') return 'not eligible due to preemptionPolicy=Never.';
  const nominated = resolvable.find(({ name }) => name === pod.status.nominatedNodeName);
  const isWaiting = [...(nominated?.pods ?? [])].some(
    (other) => priorityOf(other.pod) < priorityOf(pod) && isBeingPreempted(other.pod),
  );
  return isWaiting ? 'not eligible due to a terminating pod on the nominated node.' : undefined;
}

/** DefaultPreemption: picks a node and the victims on it, without touching them. */
export function planPreemption(
  pod: Pod,
  search: Search,
  filters: Filters,
  cache: Cache,
  sim: Simulation,
  { minCandidateNodesAbsolute = 100, minCandidateNodesPercentage = 10 }: PluginArgs['DefaultPreemption'] = {},
): Choice | NoPreemption {
  const resolvable = verdictsOf(search).flatMap(
    (verdict, turn) => (verdict?.isResolvable && cache.node(nameAt(search, turn))) || [],
  );
  const ineligible = whyIneligible(pod, resolvable);
  if (ineligible) return { failure: ineligible, keepsNomination: true };

  const budgets = [...cache.store.all('PodDisruptionBudget').values()];
  const candidates: Candidate[] = [];
  const refusals: (readonly string[])[] = [];
  // A large cluster is sampled, from a random node on, until there are enough candidates and one breaks no budget.
  const enough = Math.max(
    minCandidateNodesAbsolute,
    Math.floor((resolvable.length * minCandidateNodesPercentage) / 100),
  );
  const offset = resolvable.length > enough ? hash(sim.seed, keyOf(pod)) : 0;
  try {
    for (let turn = 0; turn < resolvable.length; turn++) {
      const outcome = selectVictims(
        pod,
        resolvable[(offset + turn) % resolvable.length] as NodeInfo,
        filters,
        budgets,
        sim,
      );
      if ('reasons' in outcome) refusals.push(outcome.reasons);
      else if (outcome.victims.length > 0) candidates.push(outcome);
      if (candidates.length >= enough && candidates.some(({ violations }) => violations === 0)) break;
    }
  } catch (error) {
    // A filter that cannot run fails on every node that gets as far, so there is no candidate.
    if (!(error instanceof SchedulerError)) throw error;
    return { failure: error.message, keepsNomination: true };
  }
  if (candidates.length > 0) return chooseCandidate(pod, candidates, sim);
  const failure = summarize(cache.list.nodes.length, refusals, ['Preemption is not helpful for scheduling']);
  return { failure, keepsNomination: false };
}
