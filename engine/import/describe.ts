import { formatTime } from '../api/time.ts';
import type { Problem } from './dump.ts';
import type { ImportWords } from './english.ts';
import type { PendingPod, Report } from './report.ts';

const NAMES_SHOWN = 8;

/** A paragraph of a report: its first line, and those under it. */
export interface Entry {
  readonly lead: string;
  readonly details: readonly string[];
  /** Of Pending pods: the key of the first, and whether the simulator agrees with the real cluster. */
  readonly pending?: Pick<PendingPod, 'pod' | 'verdict'>;
}

export function describeProblem(problem: Problem, words: ImportWords): string {
  return (words.problems[problem.cause] as (problem: Problem) => string)(problem);
}

/** Replicas that are Pending alike share an entry. */
function groupAlike(pending: readonly PendingPod[]): [PendingPod, string[]][] {
  const groups = new Map<string, [PendingPod, string[]]>();
  for (const each of pending) {
    const id = [each.verdict, each.recorded, each.ours].join('\n');
    if (!groups.get(id)?.[1].push(each.pod)) groups.set(id, [each, [each.pod]]);
  }
  return [...groups.values()];
}

export function describeReport(report: Report, words: ImportWords, limit = NAMES_SHOWN) {
  const list = (names: readonly string[]): string =>
    names.length > limit ? words.andMore(names.slice(0, limit).join(', '), names.length - limit) : names.join(', ');
  const counts = Object.entries(report.counts).map(([kind, count]) => `${kind} ×${count}`);
  const pending = groupAlike(report.pending).map(
    ([{ pod, verdict, recorded, ours }, pods]): Entry => ({
      lead: list(pods),
      pending: { pod, verdict },
      details: [
        words.verdicts[verdict],
        ...(recorded && verdict !== 'same' ? [words.recorded(recorded)] : []),
        ...(ours ? [words.ours(ours)] : []),
      ],
    }),
  );
  const gaps = report.gaps.map(
    ({ topic, subjects, pods }): Entry => ({
      lead: words.gaps[topic].what,
      details: [
        ...(subjects.length > 0 ? [list(subjects)] : []),
        ...(pods.length > 0 ? [words.pods(list(pods))] : []),
        words.gaps[topic].affects,
      ],
    }),
  );
  const always: Entry = { lead: words.always, details: [] };
  return {
    summary: words.imported(counts.join(', '), formatTime(report.at)),
    sections: [
      { heading: words.pendingHeading, entries: pending },
      { heading: words.gapsHeading, entries: [...gaps, always] },
    ].filter(({ entries }) => entries.length > 0),
  };
}
