import { english } from '#engine/explain/what-if/english.ts';
import type { Translations } from '../i18n/index.ts';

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
  stale: 'The cluster has changed since this answer.',
  more: (count: number) => `Show more (${count} left)`,
};

export type Words = typeof en;
export const strings: Translations<typeof en> = { en };
