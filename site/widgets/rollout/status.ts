import type { CommandResult, PodView } from '../kit/index.ts';
import type { Story } from './inspect.ts';
import { cannotStart, count, letterOf } from './steps.ts';
import type { Words } from './strings.ts';

interface Situation {
  story: Story;
  pods: readonly PodView[];
  last: readonly CommandResult[];
}

/** Says where the rollout stands, and what it is waiting for. */
export function summarise({ story: { now }, pods, last }: Situation, words: Words['status']): string {
  if (!now) return words.deleted;
  if (last.some(({ output }) => output.includes('pod updates may not change fields'))) return words.refused;
  const { sets, phase, replicas, ceiling, floor } = now;
  const current = sets.find(({ isCurrent }) => isCurrent);
  const old = sets.filter((set) => set !== current);
  const ready = count(sets, 'ready');
  const oldPods = count(old, 'ready') + count(old, 'unready');

  if (phase === 'paused') return words.paused;
  if (phase === 'stuck') return words.stuck(ready);
  if (!current || (current.wanted === 0 && replicas > 0)) {
    return now.strategy.type === 'Recreate' ? words.recreating : words.waiting;
  }
  const letter = letterOf(current);
  if (phase === 'terminating') return words.terminating(letter);
  if (phase === 'complete') return old.length === 0 ? words.steady(letter, replicas) : words.complete(letter, replicas);

  const newPods = pods.filter(({ owner, isTerminating }) => owner?.name === current.name && !isTerminating);
  const blocked = newPods.find(cannotStart);
  if (blocked) return words.blocked(letter, blocked.status, ready);
  const progress = words.progress(letter, current.ready, current.unready);
  return `${progress} ${oldPods > 0 ? words.limits(oldPods, ceiling, floor) : words.noneOld(ready)}`;
}
