// A lab's logic. docs/writing-labs.md explains each field.
import * as z from 'zod/mini';
import { parseSelector } from '../../api/selector-syntax.ts';
import { findKind } from '../../kubectl/kinds.ts';
import { scenarioFields } from '../scenario.ts';
import { REASONS } from './problems.ts';

function isSelector(text: string): boolean {
  try {
    return Array.isArray(parseSelector(text));
  } catch {
    return false;
  }
}

const isTypedName = (text: string): boolean => /^[^/]+\/[^/]+$/.test(text) && !!findKind(text.split('/')[0] ?? '');

const amount = z.union([z.int(), z.strictObject({ min: z.optional(z.int()), max: z.optional(z.int()) })]);
const pattern = z.optional(z.record(z.string(), z.unknown()));
const namespace = z._default(z.string(), 'default');

const objectExpectation = z.strictObject({
  object: z.string().check(z.refine(isTypedName, 'write KIND/NAME, with a kind that is simulated')),
  namespace,
  absent: z._default(z.boolean(), false),
  has: pattern,
  lacks: pattern,
  unchanged: z._default(z.array(z.string()), []),
});

const podFields = {
  namespace,
  count: z._default(amount, { min: 1 }),
  ready: z._default(z.union([amount, z.literal('all')]), 'all'),
  has: pattern,
  lacks: pattern,
  untouched: z._default(z.boolean(), false),
  undeleted: z.optional(z.boolean()),
  on: z.optional(z.array(z.string())),
  spread: z.optional(
    z.strictObject({
      by: z.string(),
      maxSkew: z.optional(z.int()),
      domains: z.optional(amount),
      each: z.optional(amount),
    }),
  ),
  luck: z._default(z.enum(['filters', 'ties', 'off']), 'filters'),
  byHand: z._default(z.boolean(), false),
};
const podsExpectation = z.union([
  z.strictObject({ pods: z.string().check(z.refine(isSelector, 'this is not a label selector')), ...podFields }),
  z.strictObject({ pod: z.string(), ...podFields }),
]);

const fileExpectation = z.strictObject({ file: z.string(), words: z.array(z.string()).check(z.minLength(1)) });

const checkSchema = z.strictObject({
  /** It holds at the start, and must not be broken. */
  rule: z._default(z.boolean(), false),
  /** A future to play on a fork before looking. */
  after: z.optional(z.string()),
  wait: z._default(z.number(), 60),
  expect: z.array(z.union([objectExpectation, podsExpectation, fileExpectation])).check(z.minLength(1)),
});

const isFilled = z.refine<object>((record) => Object.keys(record).length > 0, 'give at least one');
const checks = z.record(z.string(), checkSchema).check(isFilled);
const wrongAttempt = z.strictObject({ run: z.string(), fails: z.string(), because: z.enum(REASONS) });
const step = z.union([z.string(), z.strictObject({ run: z.string(), fails: z.literal(true) })]);

export const labSchema = z.strictObject({
  ...scenarioFields,
  kind: z.enum(['guided', 'exam', 'incident']),
  checks,
  /** For how many seconds a solved cluster must stay solved, if it is left alone. */
  lasts: z._default(z.number(), 600),
  solution: z.record(z.string(), step).check(isFilled),
  otherRoute: z.string(),
  wrong: z.record(z.string(), wrongAttempt).check(isFilled),
  /** Why a real control plane alone cannot run the solution. */
  needsKubelet: z.optional(z.string().check(z.minLength(1))),
});

export type Lab = z.output<typeof labSchema>;
/** All that grading needs. */
export type Rubric = Pick<Lab, 'checks' | 'lasts'>;
export type Check = z.output<typeof checkSchema>;
export type Amount = z.output<typeof amount>;
export type ObjectExpectation = z.output<typeof objectExpectation>;
export type PodsExpectation = z.output<typeof podsExpectation>;
export type FileExpectation = z.output<typeof fileExpectation>;

export interface Step {
  readonly id: string;
  readonly run: string;
  /** It shows an error on purpose. */
  readonly fails: boolean;
}

export function stepsOf({ solution }: Lab): Step[] {
  return Object.entries(solution).map(([id, step]) =>
    typeof step === 'string' ? { id, run: step.trimEnd(), fails: false } : { id, run: step.run.trimEnd(), fails: true },
  );
}
