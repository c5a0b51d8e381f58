import * as z from 'zod/mini';
import { scenarioFields } from './scenario.ts';

const placementAsk = z.union([z.strictObject({ possibleNodes: z.string() }), z.strictObject({ nodesOf: z.string() })]);
const stateAsk = z.union([
  placementAsk,
  z.strictObject({ output: z.string() }),
  z.strictObject({ possibleOutputs: z.string() }),
]);
const timeAsk = z.strictObject({ secondsUntil: z.string() });

const places = z.array(z.string());
const value = z.union([places, z.string()]);

const common = {
  ...scenarioFields,
  /** Files to print with the question. */
  show: z._default(z.array(z.string()), []),
  /** Commands to print with the question, with their output. They run first. */
  given: z._default(z.string(), ''),
  /** Commands whose output the feedback shows. They run last. */
  evidence: z._default(z.string(), ''),
  answer: z.string(),
  /** Why a real control plane alone cannot confirm the answer. */
  needsKubelet: z.optional(z.string().check(z.minLength(1))),
};

const prediction = {
  /** The commands whose effect the reader predicts. */
  run: z._default(z.string(), ''),
  /** One of them fails on purpose. */
  fails: z._default(z.boolean(), false),
};

/** Seconds for the cluster to react before the question is asked. */
const wait = z._default(z.number(), 10);

export const quizSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('choose'),
    ...common,
    ...prediction,
    wait,
    ask: stateAsk,
    options: z.record(z.string(), value),
  }),
  z.strictObject({
    kind: z.literal('nodes'),
    ...common,
    ...prediction,
    wait,
    ask: placementAsk,
    options: z.record(z.string(), places),
  }),
  z.strictObject({
    kind: z.literal('time'),
    ...common,
    ...prediction,
    ask: timeAsk,
    options: z.record(z.string(), z.strictObject({ from: z.number(), to: z.number() })),
  }),
  z.strictObject({
    kind: z.literal('command'),
    ...common,
    wait,
    ask: stateAsk,
    goal: value,
    options: z.record(z.string(), z.string()),
  }),
  z.strictObject({
    kind: z.literal('fix'),
    ...common,
    wait,
    file: z.string(),
    ask: placementAsk,
    goal: places,
    options: z.record(z.string(), z.array(z.strictObject({ replace: z.string(), with: z.string() }))),
  }),
]);

export type Quiz = z.output<typeof quizSchema>;
export type QuizOf<Kind extends Quiz['kind']> = Extract<Quiz, { kind: Kind }>;
