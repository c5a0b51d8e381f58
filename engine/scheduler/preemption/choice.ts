import { keyOf } from '../../api/objects.ts';
import { priorityOf } from '../../api/pods.ts';
import type { Pod } from '../../api/types/index.ts';
import type { Simulation } from '../../sim/simulation.ts';
import type { Preemption, PreemptionMeasure, PreemptionOption, PreemptionRival } from '../decision.ts';
import { type Candidate, startTimeOf } from './victims.ts';

export interface Choice {
  readonly chosen: Candidate;
  /** The same, with its reasons, for the trace. */
  readonly preemption: Preemption;
}

/** A large cluster has a hundred candidates or more for each pod, too many to keep. */
const MAX_RIVALS = 5;

function highestPriority({ victims }: Candidate): number {
  return Math.max(...victims.map(priorityOf));
}

/** Less is better. Each measure only breaks the ties of the one before. */
const MEASURES: readonly (readonly [PreemptionMeasure, (candidate: Candidate, now: number) => number])[] = [
  ['violations', ({ violations }) => violations],
  ['highestPriority', highestPriority],
  // The offset makes every priority positive, so that an extra victim never lowers the sum.
  ['prioritySum', ({ victims }) => victims.reduce((sum, victim) => sum + priorityOf(victim) + 2 ** 31, 0)],
  ['victimCount', ({ victims }) => victims.length],
  // The victims are in order of importance, and the later the first one started, the less is lost.
  ['startTime', ({ victims }, now) => -startTimeOf(victims[0] as Pod, now)],
];

function optionOf(candidate: Candidate): PreemptionOption {
  const { node, victims, violations } = candidate;
  return { node: node.name, victims: victims.map(keyOf), violations, highestPriority: highestPriority(candidate) };
}

/** Picks the candidate that does the least harm, and notes what the others lost on. */
export function chooseCandidate(pod: Pod, candidates: readonly Candidate[], sim: Simulation): Choice {
  const losers: [Candidate, PreemptionRival['lostOn']][] = [];
  let remaining = candidates;
  for (const [name, measure] of MEASURES) {
    const harms = remaining.map((candidate) => measure(candidate, sim.now));
    const least = Math.min(...harms);
    for (const [at, candidate] of remaining.entries()) if (harms[at] !== least) losers.push([candidate, name]);
    remaining = remaining.filter((_, at) => harms[at] === least);
  }
  const chosen = sim.choose(remaining, `preempt for ${keyOf(pod)}`);
  for (const candidate of remaining) if (candidate !== chosen) losers.push([candidate, 'chance']);
  const rivals = losers.slice(-MAX_RIVALS).map(([candidate, lostOn]) => ({ ...optionOf(candidate), lostOn }));
  return { chosen, preemption: { ...optionOf(chosen), rivals: rivals.reverse() } };
}
