import { formatAmount, type LiveCluster } from '../kit/index.ts';
import { type Candidate, CULPRIT, type Happening, NODE, rounded, type Story } from './story.ts';
import type { Words } from './strings.ts';

export const formatMemory = (bytes: number): string => formatAmount('memory', rounded('memory', bytes));

/** The first question of the ranking that set the victim apart from the runner-up. */
function reason([victim, next]: readonly Candidate[], words: Words['status']['because']): string {
  if (!victim || !next) return words.last;
  if (victim.excess <= 0) return words.noneOver;
  if (next.excess <= 0) return words.onlyOneOver;
  if (victim.priority < next.priority) return words.priority(next.name);
  return words.excess(next.name, formatMemory(victim.excess), formatMemory(next.excess));
}

/** Explains the latest of `past`, or else what the culprit is doing. `guess` is the reader's pick for the first victim. */
export function summarise(
  { view, data, last }: LiveCluster<Story>,
  past: readonly Happening[],
  guess: string | undefined,
  words: Words['status'],
): string {
  const result = last.at(-1);
  if (result?.status) return words.failed(result.output.trim());
  if (!view.nodes.some(({ name }) => name === NODE)) return words.missing(NODE);
  const pod = view.pods.find(({ key }) => key === `default/${CULPRIT}`);
  if (!pod) return words.missing(CULPRIT);

  const latest = past.at(-1);
  if (latest?.kind === 'relieved') return words.relieved;
  if (latest?.kind === 'evicted') {
    const isFirst = past.find(({ kind }) => kind === 'evicted') === latest;
    const verdict = isFirst && guess ? [guess === latest.pod ? words.right : words.wrong(guess)] : [];
    return [...verdict, words.evicted(latest.pod), reason(latest.ranking, words.because)].join(' ');
  }
  if (latest) return words[latest.kind](latest.pod);

  if (pod.status !== 'Running') return words.idle(CULPRIT, pod.status);
  if (data.setting.resource === 'memory') {
    return pod.limits.memory ? words.towardsLimit(CULPRIT, formatMemory(pod.limits.memory)) : words.unlimited(CULPRIT);
  }
  const cpu = formatAmount('cpu', pod.usage.cpu);
  return pod.isThrottled ? words.throttled(CULPRIT, cpu) : words.crowding(CULPRIT, cpu);
}
