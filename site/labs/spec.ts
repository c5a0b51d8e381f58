import type { Grade } from '#engine/exercise/lab/result.ts';
import type { Rubric } from '#engine/exercise/lab/schema.ts';

export interface SolutionStep {
  readonly commands: readonly string[];
  readonly sentence: string;
}

/** All that a page needs to run a lab. The title is text; the other words are HTML, made by the build. */
export interface LabSpec {
  /** `<slug>/<name>`. */
  readonly id: string;
  readonly scenario: string;
  readonly rubric: Rubric;
  readonly startGrade: Grade;
  readonly title: string;
  readonly task: string;
  readonly checks: Readonly<Record<string, string>>;
  readonly hints: readonly string[];
  readonly steps: readonly SolutionStep[];
  readonly done: string;
}
