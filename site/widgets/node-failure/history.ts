/** The node that fails, and the name of the app and its Service. */
export const WORKER = 'node-not-ready-worker';
export const APP = 'httpbin';

/** What each lane shows at one instant. */
export interface States {
  readonly heartbeat: 'beating' | 'silent';
  readonly node: 'ready' | 'notReady' | 'deleted';
  readonly taints: 'none' | 'noSchedule' | 'noExecute' | 'both';
  readonly pod: 'ready' | 'notReady' | 'evicted' | 'deleted' | 'gone';
  readonly endpoints: 'old' | 'none' | 'new' | 'both';
  readonly replacement: 'none' | 'pending' | 'starting' | 'ready';
}

export type Lane = keyof States;
export const LANES: readonly Lane[] = ['heartbeat', 'node', 'taints', 'pod', 'endpoints', 'replacement'];

/** An instant at which some lane changed. Times are in seconds from the opening. */
export interface Moment {
  readonly at: number;
  readonly states: States;
}

/** The past, and the future as it will be if the reader does nothing more. */
export interface History {
  /** The opening, in milliseconds since the Unix epoch. */
  readonly start: number;
  /** Where the axis ends. */
  readonly end: number;
  /** The first is the opening. */
  readonly moments: readonly [Moment, ...Moment[]];
  readonly beats: readonly number[];
  /** The pod that the timeline follows, and its toleration of the unreachable taint at the opening. */
  readonly pod?: { readonly name: string; readonly toleration?: { readonly index: number; readonly seconds?: number } };
  /** Whether that pod's container is running on the machine now, whatever the API says. */
  readonly isContainerRunning: boolean;
}

export interface Span<L extends Lane> {
  readonly from: number;
  readonly to: number;
  readonly state: States[L];
}

export function spansOf<L extends Lane>({ moments, end }: History, lane: L): Span<L>[] {
  const changes = moments.filter(({ states }, index) => states[lane] !== moments[index - 1]?.states[lane]);
  return changes.map(({ at, states }, index) => ({ from: at, to: changes[index + 1]?.at ?? end, state: states[lane] }));
}

export function statesAt({ moments }: History, time: number): States {
  return (moments.findLast(({ at }) => at <= time) ?? moments[0]).states;
}

/** What the reader is told about, each with the lane and the state that bring it about. */
const MILESTONES = [
  ['silent', 'heartbeat', 'silent'],
  ['notReady', 'node', 'notReady'],
  ['tainted', 'taints', 'both'],
  ['evicted', 'pod', 'evicted'],
  ['replaced', 'replacement', 'ready'],
  ['back', 'heartbeat', 'beating'],
  ['untainted', 'taints', 'none'],
  ['gone', 'pod', 'gone'],
] as const;

export interface Milestone {
  readonly at: number;
  readonly name: (typeof MILESTONES)[number][0];
}

/** Something done at 0:00 is already in the first moment, so that one is compared with a healthy cluster. */
const HEALTHY: States = {
  heartbeat: 'beating',
  node: 'ready',
  taints: 'none',
  pod: 'ready',
  endpoints: 'old',
  replacement: 'none',
};

export function milestonesOf({ moments }: History): Milestone[] {
  return moments.flatMap(({ at, states }, index) => {
    const before = moments[index - 1]?.states ?? HEALTHY;
    const reached = MILESTONES.filter(([, lane, state]) => states[lane] === state && before[lane] !== state);
    return reached.map(([name]) => ({ at, name }));
  });
}
