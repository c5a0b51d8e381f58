import type { Survey } from './inspect.ts';
import type { Words } from './strings.ts';
import type { Tally } from './tally.ts';

/** Says what the lost zones took with them, then why the pods are where they are. */
export function summarise(tally: Tally, { replicas, rule }: Survey, words: Words['status']): string {
  if (replicas === undefined) return words.noDeployment;
  const { zones, pending, ready, range } = tally;
  const lost = zones.filter(({ isLost }) => isLost);
  const skew = range ? range.high - range.low : 0;

  const waiting = (): string => {
    const answers = zones.map(({ answer }) => answer);
    const anchor = lost.find(({ isCounted, count }) => isCounted && count === range?.low);
    if (rule === 'anti' && answers.includes('taken')) return words.taken(pending.length);
    if (rule === 'spread' && anchor && answers.includes('skewed')) {
      return words.stillCounts(anchor.name, anchor.count, pending.length);
    }
    return words.pending(pending.length);
  };
  const placement = (): string => {
    if (pending.length > 0) return waiting();
    if (!rule || ready < replicas || replicas === 0) return words.ready(ready, replicas);
    if (lost.length > 0) return rule === 'honor' ? words.leftOut : words.recovered;
    if (rule === 'none') return skew > 1 ? words.uneven : words.evenByLuck;
    if (rule === 'anti') return words.apart;
    return skew > 1 ? words.notRestored(skew) : words.even;
  };
  const names = lost.map(({ name }) => name);
  const loss = lost.length > 0 ? [words.lost(names, lost.flatMap(({ pods }) => pods).length)] : [];
  return [...loss, placement()].join(' ');
}
