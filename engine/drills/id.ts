// Apart from the generator, so that a page can read and write links without loading the engine.

/** Goes up whenever a seed would give another drill. See docs/drills.md. */
export const VERSION = 1;

/** The chapters in reading order, and last the one that mixes them. */
export const TOPICS = [
  'scheduler',
  'labels',
  'taints',
  'affinity',
  'resources',
  'editing',
  'daemonsets',
  'static-pods',
  'node-failure',
  'maintenance',
  'spreading',
  'priority',
  'pressure',
  'multiple-schedulers',
  'write-a-scheduler',
  'troubleshooting',
] as const;
export const LEVELS = [1, 2, 3] as const;
export const KINDS = ['predict', 'find', 'fix'] as const;

export type Topic = (typeof TOPICS)[number];
export type Level = (typeof LEVELS)[number];
export type DrillKind = (typeof KINDS)[number];

export interface DrillRequest {
  readonly topic: Topic;
  readonly level: Level;
  readonly kind: DrillKind;
  /** A whole number of up to ten digits. */
  readonly seed: number;
}

/** Such as `v1.taints.2.find.417`. */
export function drillId({ topic, level, kind, seed }: DrillRequest): string {
  return `v${VERSION}.${topic}.${level}.${kind}.${seed}`;
}

/** Nothing if the id is damaged, or is of a version that this release does not have. */
export function parseDrillId(id: string): DrillRequest | undefined {
  const [version, ...parts] = id.split('.');
  const topic = TOPICS.find((each) => each === parts[0]);
  const level = LEVELS.find((each) => String(each) === parts[1]);
  const kind = KINDS.find((each) => each === parts[2]);
  const seed = parts.slice(3).join('.');
  if (version !== `v${VERSION}` || !topic || !level || !kind || !/^(0|[1-9]\d{0,9})$/.test(seed)) return undefined;
  return { topic, level, kind, seed: Number(seed) };
}
