import { SECOND } from '../../api/time.ts';
import type { Chooser } from '../../sim/simulation.ts';
import { ExerciseError, type FieldPath } from '../errors.ts';
import type { PreparedScenario } from '../scenario.ts';
import { type Exchange, Stage } from '../stage.ts';
import { english } from './english.ts';
import { Grader, MAX_FUTURES } from './grade.ts';
import { describeFailure } from './problems.ts';
import { type Grade, isSolved } from './result.ts';
import { type Lab, type Step, stepsOf } from './schema.ts';
import { SETTLE_SECONDS, STEP_SECONDS } from './steps.ts';

export interface PlayedStep extends Step {
  readonly exchanges: readonly Exchange[];
}

export interface VerifiedLab {
  readonly lab: Lab;
  readonly start: PreparedScenario;
  readonly startGrade: Grade;
  readonly steps: readonly PlayedStep[];
  /** What the reader would be told after each wrong attempt. */
  readonly verdicts: Readonly<Record<string, string>>;
}

function report({ failures }: Grade): string {
  const lines = Object.entries(failures).map(
    ([id, each]) => `  ${id} (${each.problem.reason}): ${describeFailure(each, english)}`,
  );
  return lines.join('\n');
}

/** Plays a route with its ties falling as the seed says and then, if it met any, all to the first and all to the last. */
async function* plays<T>(
  start: PreparedScenario,
  act: (stage: Stage) => Promise<T>,
): AsyncGenerator<[PreparedScenario, T]> {
  const others: Chooser[] = [() => 0, (count) => count - 1];
  for (const other of [undefined, ...others]) {
    const stage = Stage.at(start, other);
    const { sim } = stage.cluster;
    const { chooser } = sim;
    let ties = 0;
    sim.chooser = (...tie) => {
      ties++;
      return chooser(...tie);
    };
    const result = await act(stage);
    sim.advance(SETTLE_SECONDS * SECOND);
    yield [await stage.prepared(), result];
    if (ties === 0) return;
  }
}

async function playSteps(lab: Lab, stage: Stage): Promise<PlayedStep[]> {
  const played: PlayedStep[] = [];
  for (const step of stepsOf(lab)) {
    const path = ['solution', step.id];
    const exchanges = step.fails ? await stage.run(step.run) : await stage.mustRun(step.run, path);
    if (step.fails && exchanges.every(({ status }) => status === 0))
      throw new ExerciseError(path, 'it was meant to fail');
    stage.cluster.sim.advance(STEP_SECONDS * SECOND);
    played.push({ ...step, exchanges });
  }
  return played;
}

function checkStart({ checks }: Lab, grade: Grade): void {
  if (isSolved(grade)) throw new ExerciseError(['checks'], 'the lab is solved before it begins');
  for (const [id, { rule }] of Object.entries(checks)) {
    const failure = grade.failures[id];
    if (rule && failure)
      throw new ExerciseError(['checks', id], `this rule is broken at the start: ${describeFailure(failure, english)}`);
    if (!rule && !failure) throw new ExerciseError(['checks', id], 'this holds at the start, so it needs `rule: true`');
  }
}

async function checkWrongAttempt(lab: Lab, start: PreparedScenario, id: string): Promise<string> {
  const { run, fails, because } = lab.wrong[id] as Lab['wrong'][string];
  if (!Object.hasOwn(lab.checks, fails))
    throw new ExerciseError(['wrong', id, 'fails'], `there is no check "${fails}"`);
  const grader = new Grader(lab, start);
  const grades: Grade[] = [];
  for await (const [end] of plays(start, (stage) => stage.mustRun(run, ['wrong', id, 'run']))) {
    const grade = await grader.grade(end);
    if (isSolved(grade)) throw new ExerciseError(['wrong', id], 'this wrong attempt solves the lab');
    grades.push(grade);
  }
  const failure = grades.map(({ failures }) => failures[fails]).find((each) => each?.problem.reason === because);
  if (failure) return describeFailure(failure, english);
  throw new ExerciseError(
    ['wrong', id],
    `"${fails}" was meant to fail because of "${because}". What failed:\n${report(grades[0] as Grade)}`,
  );
}

/** Proves that the lab starts unsolved, that two routes solve it, and that each wrong attempt fails as it says. */
export async function verifyLab(lab: Lab): Promise<VerifiedLab> {
  const start = await (await Stage.set(lab)).prepared();
  const grader = new Grader(lab, start);
  const startGrade = await grader.grade(start);
  checkStart(lab, startGrade);

  async function prove<T>(path: FieldPath, act: (stage: Stage) => Promise<T>): Promise<T> {
    const results: T[] = [];
    for await (const [end, result] of plays(start, act)) {
      const grade = await grader.grade(end);
      if (!isSolved(grade)) throw new ExerciseError(path, `this does not solve the lab:\n${report(grade)}`);
      const [sampled] = grade.sampled;
      if (sampled)
        throw new ExerciseError(['checks', sampled], `this future can go over ${MAX_FUTURES} ways: use fewer pods`);
      results.push(result);
    }
    return results[0] as T;
  }
  const steps = await prove(['solution'], (stage) => playSteps(lab, stage));
  await prove(['otherRoute'], (stage) => stage.mustRun(lab.otherRoute, ['otherRoute']));
  // Waiting is not a route.
  for await (const [end] of plays(start, async ({ cluster }) => cluster.sim.advance(lab.lasts * SECOND))) {
    if (isSolved(await grader.grade(end)))
      throw new ExerciseError(['checks'], 'the lab solves itself if it is left alone');
  }
  const verdicts: Record<string, string> = {};
  for (const id of Object.keys(lab.wrong)) verdicts[id] = await checkWrongAttempt(lab, start, id);
  return { lab, start, startGrade, steps, verdicts };
}
