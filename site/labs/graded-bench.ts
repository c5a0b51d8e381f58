import type { Grade } from '#engine/exercise/lab/result.ts';
import { Bench } from '../workspace/bench.ts';
import type { LabSpec } from './spec.ts';

/** Changes that come closer together than this, in milliseconds, are graded as one. */
const GRADING_DELAY = 120;

/** A bench whose grade follows its cluster. */
export class GradedBench extends Bench {
  grade: Grade;
  onGrade: () => void = () => {};
  readonly #spec: LabSpec;
  #isStale = false;
  #grading?: Promise<void>;

  constructor(spec: LabSpec) {
    super(spec.source);
    this.#spec = spec;
    this.grade = spec.startGrade;
    let graded = this.store.state;
    this.store.subscribe(() => {
      if (this.store.state !== graded) this.regrade();
      graded = this.store.state;
    });
  }

  /** Resolves once `grade` is that of the present. */
  regrade(): Promise<void> {
    this.#isStale = true;
    this.#grading ??= this.#gradeWhileStale();
    return this.#grading;
  }

  async #gradeWhileStale(): Promise<void> {
    while (this.#isStale) {
      await new Promise((resolve) => setTimeout(resolve, GRADING_DELAY));
      this.#isStale = false;
      // A call would clear the error before the reader had seen it.
      if (this.isClosed || this.store.error) break;
      const grade = await this.store.call((session) => session.gradeIfChanged(this.#spec.rubric));
      if (!grade) continue;
      this.grade = grade;
      this.onGrade();
    }
    this.#grading = undefined;
  }
}
