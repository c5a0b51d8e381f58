import { english } from '#engine/explain/what-if/english.ts';
import { ja } from './what-if-strings.ja.ts';
import { ko } from './what-if-strings.ko.ts';

const en = {
  engine: english,
  question: 'Question',
  kinds: { drain: 'Drain', loseZone: 'Lose a zone', scale: 'Scale' },
  targets: { drain: 'Node to drain', loseZone: 'Zone to lose', scale: 'Workload to scale' },
  namespace: 'In namespace',
  replicas: 'To replicas',
  noZones: 'No node has a zone label yet.',
  ask: 'Try on a copy',
  busy: 'Playing it on a copy…',
  slow: 'A large cluster can take ten seconds or more. The clock and the terminal wait.',
  stale: 'The cluster has changed since this answer.',
  more: (count: number) => `Show more (${count} left)`,
};

export type Words = typeof en;
export const strings = { en, ko, ja };
