import type { Grade } from '#engine/exercise/lab/result.ts';
import type { Rubric } from '#engine/exercise/lab/schema.ts';
import type { SessionSource } from '../worker/worker.ts';

export interface SolutionStep {
  readonly commands: readonly string[];
  readonly sentence: string;
}

/** All that a page needs to run a lab. The title is text; the other words are HTML, and never a reader's. */
export interface LabSpec {
  /** Its work is saved under this: `<slug>/<name>`, for a chapter's lab. */
  readonly id: string;
  readonly source: SessionSource;
  readonly rubric: Rubric;
  readonly startGrade: Grade;
  /** A guided lab keeps nothing back. In any other, what a check found could give the answer away. */
  readonly isGuided?: boolean;
  readonly title: string;
  readonly task: string;
  readonly checks: Readonly<Record<string, string>>;
  readonly hints: readonly string[];
  readonly steps: readonly SolutionStep[];
  readonly done: string;
  /** The label of the way out once it is solved, where that is not back to a chapter. */
  readonly back?: string;
}
