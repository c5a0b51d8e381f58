// Why a check fails. It is data, so that each language can put it in its own words.

export interface Range {
  readonly min?: number;
  readonly max?: number;
}

/** How many of the pods each value of a node label has. */
export type Counts = Readonly<Record<string, number>>;

export interface SpreadFault {
  readonly by: string;
  readonly counts: Counts;
  readonly broken: { readonly maxSkew: number } | { readonly domains: Range } | { readonly each: Range };
}

export interface Problems {
  /** A pod that has ended or is being deleted, and is still listed, has a `status`. */
  missing: { object: string; status?: string };
  present: { object: string };
  /** `expected` and `found` are JSON. Nothing is found where the field is absent. */
  field: { object: string; path: string; expected: string; found?: string };
  bound: { object: string; path: string; atLeast?: string; atMost?: string; found?: string };
  unwanted: { object: string; path: string; found: string };
  changed: { object: string; path: string; expected?: string; found?: string };
  /** A pod that has ended, and is still listed, has a `status`. */
  replaced: { object: string; status?: string };
  deleted: { pod: string };
  count: { pods: string; expected: Range; found: number };
  ready: { pods: string; expected: Range; found: number; example?: { pod: string; status: string; message?: string } };
  node: { pod: string; expected: readonly string[]; found: string };
  spread: SpreadFault;
  bypassed: { pod: string; node: string };
  /** `other` is a node, or Pending. */
  luck: { pod: string; node: string; other: string; spread?: SpreadFault };
  file: { file: string; expected: number; found?: string };
  command: { command: string; output: string };
}

export type Reason = keyof Problems;
export type Problem<R extends Reason = Reason> = { [Each in R]: { readonly reason: Each } & Problems[Each] }[R];

export const REASONS = [
  'missing',
  'present',
  'field',
  'bound',
  'unwanted',
  'changed',
  'replaced',
  'deleted',
  'count',
  'ready',
  'node',
  'spread',
  'bypassed',
  'luck',
  'file',
  'command',
] as const satisfies readonly Reason[];

/** A failed check. It may have failed in the future that it plays, or only `later` seconds from now. */
export interface Failure {
  readonly problem: Problem;
  readonly isFuture?: boolean;
  readonly later?: number;
}

export interface FailureWords {
  readonly problems: { readonly [R in Reason]: (problem: Problems[R]) => string };
  future(problem: string): string;
  later(problem: string, seconds: number): string;
}

export function describeFailure({ problem, isFuture, later }: Failure, words: FailureWords): string {
  const describe = <R extends Reason>(reason: R, details: Problems[R]): string => words.problems[reason](details);
  const text = describe(problem.reason, problem);
  return isFuture ? words.future(text) : later ? words.later(text, later) : text;
}
