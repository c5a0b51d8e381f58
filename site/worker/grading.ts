import { Grader } from '#engine/exercise/lab/grade.ts';
import type { Grade } from '#engine/exercise/lab/result.ts';
import type { Rubric } from '#engine/exercise/lab/schema.ts';
import type { Session } from './session.ts';

/** Grades a session as a lab, again and again while its clock runs. */
export class Grading {
  readonly #session: Session;
  readonly #grader: Grader;
  readonly #answerFiles: readonly string[];
  #graded?: string;

  constructor(session: Session, rubric: Rubric) {
    this.#session = session;
    this.#grader = new Grader(rubric, session.scenario);
    const expectations = Object.values(rubric.checks).flatMap(({ expect }) => expect);
    this.#answerFiles = expectations.flatMap((each) => ('file' in each ? [each.file] : []));
  }

  /** Gives nothing if only the time has changed since the last grade. */
  async gradeIfChanged(): Promise<Grade | undefined> {
    const snapshot = this.#session.cluster.snapshot();
    const files = await this.#readAnswers();
    const state = JSON.stringify([snapshot.tables, files]);
    if (state === this.#graded) return undefined;
    this.#graded = state;
    return this.#grader.grade({ snapshot, files });
  }

  async #readAnswers(): Promise<Record<string, string>> {
    const { files } = this.#session;
    const answers: Record<string, string> = {};
    for (const path of this.#answerFiles) {
      if ((await files.typeOf(path)) === 'file') answers[path] = new TextDecoder().decode(await files.read(path));
    }
    return answers;
  }
}
