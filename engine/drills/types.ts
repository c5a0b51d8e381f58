import type { Rubric } from '../exercise/lab/schema.ts';
import type { PlacementAsk } from '../exercise/placement.ts';
import type { PreparedScenario, Scenario } from '../exercise/scenario.ts';
import type { Exchange } from '../exercise/stage.ts';
import type { PodTrace } from '../exercise/trace.ts';
import type { english } from './english.ts';
import type { DrillRequest, Topic } from './id.ts';

/** A table of Markdown sentences, in which `{name}` stands for a parameter. */
export type DrillWords = typeof english;
export type SituationId = keyof DrillWords['situations'];
export type FaultId = keyof DrillWords['faults'];
export type CheckId = keyof DrillWords['checks'];

export type Params = Readonly<Record<string, string | number | readonly string[]>>;

/** A sentence as data: its key in a table of words, and what fills it in. */
export interface Phrase<Key extends string> {
  readonly key: Key;
  readonly params: Params;
}

interface Common extends DrillRequest {
  readonly id: string;
  readonly scenario: Scenario;
  /** After the setup. */
  readonly start: PreparedScenario;
  /** The chapters that it draws on. */
  readonly chapters: readonly Topic[];
  /** What it is made of, without the names. Two drills with the same structure are one exercise in two disguises. */
  readonly structure: string;
  /** A real control plane alone cannot run it. */
  readonly needsKubelet: boolean;
  /** Commands to print with the question, with their output. They change nothing. */
  readonly given: readonly Exchange[];
}

/** The reader ticks places. */
export interface PredictDrill extends Common {
  readonly kind: 'predict';
  readonly question: Phrase<keyof DrillWords['questions']>;
  /** Files of `start` to print with the question. */
  readonly show: readonly string[];
  /** The commands whose effect is to be predicted. */
  readonly run: string;
  readonly ask: PlacementAsk;
  /** Seconds from the end of `run` to the question. */
  readonly wait: number;
  /** Nodes' names, and perhaps `Pending`. */
  readonly options: readonly { readonly id: string }[];
  /** The ids of all the options to tick. */
  readonly answer: readonly string[];
  readonly situations: readonly SituationId[];
  /** For the feedback: what `run` printed and how things ended, with the ties as the seed has them. */
  readonly evidence: readonly Exchange[];
  readonly traces: readonly PodTrace[];
}

/** A fault that a cluster has, or is said to have. */
export interface Cause extends Phrase<FaultId> {
  readonly id: FaultId;
  /** Commands that show whether it is there. */
  readonly look: string;
  readonly repair: string;
}

interface Broken extends Common {
  /** A sentence for each check of the rubric, whose id is the key. */
  readonly checks: readonly Phrase<CheckId>[];
  readonly rubric: Rubric;
}

/** The reader ticks causes. */
export interface FindDrill extends Broken {
  readonly kind: 'find';
  readonly options: readonly Cause[];
  /** The ids of all the options to tick. */
  readonly answer: readonly string[];
}

/** A lab. */
export interface FixDrill extends Broken {
  readonly kind: 'fix';
  /** Two hints each come from these. */
  readonly faults: readonly Cause[];
  /** Steps as a lab has them. */
  readonly solution: readonly { readonly id: string; readonly run: string; readonly fails: boolean }[];
}

export type Drill = PredictDrill | FindDrill | FixDrill;

/** A drill's words, as Markdown. What its kind has no use for is empty. */
export interface DrillText {
  readonly title: string;
  /** The question, or the task's first line. */
  readonly lead: string;
  /** The lead with its notes, or with its goals and rules. */
  readonly task: string;
  /** By option id. In `find`, the feedback says why it is a cause or is not. */
  readonly options: Readonly<Record<string, { readonly label: string; readonly feedback: string }>>;
  /** By the rubric's check id. */
  readonly checks: Readonly<Record<string, string>>;
  readonly hints: readonly string[];
  /** By the solution's step id. */
  readonly steps: Readonly<Record<string, string>>;
  /** What to take away, once it is answered or solved. */
  readonly done: string;
}
