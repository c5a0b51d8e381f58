import type { Resources } from '../../worker/view.ts';
import type { Command, ResourceName, Tone } from '../kit/index.ts';

export const NODE = 'node01';
/** The pod that misbehaves. */
export const CULPRIT = 'api';
/** The scenario's pods, in the order in which they are drawn. */
export const TONES = new Map<string, Tone>([
  [CULPRIT, 'accent'],
  ['cache', 'amber'],
  ['db', 'purple'],
  ['logs', 'blue'],
]);

/** How the culprit is made. */
export interface Setting {
  /** What it wants too much of. */
  readonly resource: ResourceName;
  readonly hasLimit: boolean;
  readonly hasPriority: boolean;
}

/** A pod in the kubelet's ranking. */
export interface Candidate {
  readonly name: string;
  readonly priority: number;
  /** Bytes used less bytes requested. */
  readonly excess: number;
}

/** `at` is in seconds since the opening. */
export type Happening = { readonly at: number } & (
  | { readonly kind: 'killed' | 'backOff' | 'restarted'; readonly pod: string }
  | { readonly kind: 'evicted'; readonly pod: string; readonly ranking: readonly Candidate[] }
  | { readonly kind: 'relieved' }
);

/** The culprit at an instant. Its figures change in a straight line until the next. */
export interface Sample {
  readonly at: number;
  readonly usage: Resources;
  /** The most that it can use before something gives. */
  readonly ceiling: Resources;
}

export interface Story {
  /** The length of the time axis, in seconds. */
  readonly end: number;
  readonly samples: readonly Sample[];
  readonly happenings: readonly Happening[];
  /** The kubelet's ranking at this instant. */
  readonly ranking: readonly Candidate[];
  /** Of the reader's pods now, by uid. */
  readonly facts: Readonly<Record<string, { qosClass?: string; isEnded: boolean; isEvicted: boolean }>>;
  readonly setting: Setting;
}

const MEBIBYTE = 2 ** 20;

/** A leak is never at a round figure. */
export function rounded(resource: ResourceName, amount: number): number {
  return resource === 'memory' ? Math.round(amount / MEBIBYTE) * MEBIBYTE : amount;
}

const USAGE = { memory: 'cpu=100m,memory=100Mi+5Mi/s', cpu: 'cpu=3,memory=100Mi' };
const LIMITS = { memory: 'memory: 300Mi', cpu: 'cpu: 500m' };

export function remake({ resource, hasLimit, hasPriority }: Setting): Command {
  // The spec comes first, because the frame shows only a few lines without scrolling.
  const stdin = `spec:${hasPriority ? '\n  priorityClassName: high' : ''}
  containers:
  - resources: {requests: {cpu: 250m, memory: 200Mi}, limits: {${hasLimit ? LIMITS[resource] : ''}}}
    name: app
    image: nginx
metadata:
  name: ${CULPRIT}
  annotations: {schedlab.dev/usage: "${USAGE[resource]}"}
kind: Pod
apiVersion: v1
`;
  return { args: 'kubectl replace --force -f -', stdin };
}
