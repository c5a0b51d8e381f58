import { everyBranch, TooManyBranchesError } from './branches.ts';
import { ExerciseError } from './errors.ts';
import { type FixTask, gradeFix } from './fix.ts';
import { type Claim, distinctOutcomes, holds, type Outcome } from './outcomes.ts';
import { answerQuiz, type Play, type PlayableQuiz, playQuiz } from './play.ts';
import type { Quiz, QuizOf } from './quiz.ts';
import type { PreparedScenario } from './scenario.ts';
import { type Exchange, Stage } from './stage.ts';

/** What the engine found, for one option. */
export interface Finding extends Omit<Play, 'outcome'> {
  /** Over every branch. The rest is from the branch that the seed picks, as in the reader's terminal. */
  readonly outcomes: readonly Outcome[];
  readonly branches: number;
}

export interface VerifiedQuiz {
  readonly quiz: Quiz;
  /** After `setup` and `given`. */
  readonly start: PreparedScenario;
  readonly given: readonly Exchange[];
  /** By option. Unless the options are commands or edits, they all share one. */
  readonly findings: ReadonlyMap<string, Finding>;
}

const show = (value: unknown): string => JSON.stringify(value);

/** The answer must hold on every branch, and any other option on none. */
function judge(quiz: Quiz, option: string, claim: Claim, outcomes: readonly Outcome[]): void {
  const found = `the engine gives ${outcomes.map(show).join(' or ')}`;
  const says = 'goal' in quiz ? `has to give ${show(claim)}` : `says ${show(claim)}`;
  if (option === quiz.answer && !outcomes.every((outcome) => holds(claim, outcome))) {
    throw new ExerciseError(['answer'], `the answer "${option}" ${says}, but ${found}`);
  }
  if (option !== quiz.answer && outcomes.some((outcome) => holds(claim, outcome))) {
    throw new ExerciseError(
      ['options', option],
      `"${option}" is marked wrong, but ${found}, which makes ${show(claim)} true`,
    );
  }
}

async function find(quiz: PlayableQuiz, option: string): Promise<Finding> {
  const branches = await everyBranch((chooser) => answerQuiz(quiz, option, chooser));
  return {
    ...(await playQuiz(quiz, option)),
    outcomes: distinctOutcomes(quiz.ask, branches),
    branches: branches.length,
  };
}

export function fixTaskOf({ file, ask, goal, wait }: QuizOf<'fix'>, { files }: PreparedScenario): FixTask {
  return { file, ask, goal, wait, original: files[file] ?? '' };
}

/** The manifest with one option's edits made. */
export function editedText(quiz: QuizOf<'fix'>, option: string, original: string): string {
  return (quiz.options[option] ?? []).reduce((text, edit) => {
    const parts = text.split(edit.replace);
    if (parts.length === 2) return parts.join(edit.with);
    throw new ExerciseError(
      ['options', option],
      `${show(edit.replace)} must be in ${quiz.file} once, not ${parts.length - 1} times`,
    );
  }, original);
}

async function findFix(quiz: QuizOf<'fix'>, option: string, start: PreparedScenario): Promise<Finding> {
  const task = fixTaskOf(quiz, start);
  const text = editedText(quiz, option, task.original);
  const starts = await everyBranch(async (chooser) => {
    const stage = await Stage.set(quiz, chooser);
    await stage.run(quiz.given);
    return stage.cluster.snapshot();
  });
  const results = await Promise.all(starts.map((snapshot) => gradeFix(task, snapshot, text)));
  const { output, traces, isRight, shortcut } = await gradeFix(task, start.snapshot, text);
  if (shortcut) throw new ExerciseError(['options', option], `a reader may not take this shortcut: ${shortcut}`);
  const outcomes = results.flatMap((result) => result.outcomes);
  const actions = [{ command: `kubectl apply -f ${quiz.file}`, output, status: isRight ? 0 : 1 }];
  return { actions, evidence: [], traces, outcomes, branches: starts.length };
}

async function findAll(quiz: Quiz, start: PreparedScenario): Promise<Map<string, Finding>> {
  const findings = new Map<string, Finding>();
  let shared: Finding | undefined;
  // The answer goes first, so that a wrong answer is reported as that.
  for (const option of new Set([quiz.answer, ...Object.keys(quiz.options)])) {
    if (quiz.kind !== 'fix' && quiz.kind !== 'command') shared ??= await find(quiz, option);
    const finding = shared ?? (quiz.kind === 'fix' ? await findFix(quiz, option, start) : await find(quiz, option));
    judge(quiz, option, 'goal' in quiz ? quiz.goal : (quiz.options[option] as Claim), finding.outcomes);
    findings.set(option, finding);
  }
  return findings;
}

async function checkIsUnsolved(quiz: QuizOf<'fix'>, start: PreparedScenario): Promise<void> {
  const task = fixTaskOf(quiz, start);
  if ((await gradeFix(task, start.snapshot, task.original)).isRight) {
    throw new ExerciseError(['file'], `${quiz.file} already gives ${show(quiz.goal)}, so there is nothing to fix`);
  }
}

/** Runs the quiz on every branch of every tie, and throws unless its answer, and only its answer, is true. */
export async function verifyQuiz(quiz: Quiz): Promise<VerifiedQuiz> {
  const options = Object.keys(quiz.options);
  if (!options.includes(quiz.answer))
    throw new ExerciseError(['answer'], `"${quiz.answer}" is not one of ${options.join(', ')}`);
  if (options.length < 2) throw new ExerciseError(['options'], 'a quiz needs a wrong option too');
  const stage = await Stage.set(quiz);
  const given = await stage.mustRun(quiz.given, ['given']);
  const start = await stage.prepared();
  for (const [field, file] of [
    ...quiz.show.map((each) => ['show', each] as const),
    ...(quiz.kind === 'fix' ? [['file', quiz.file] as const] : []),
  ]) {
    if (!Object.hasOwn(start.files, file)) throw new ExerciseError([field], `there is no file ${file}`);
  }
  try {
    if (quiz.kind === 'fix') await checkIsUnsolved(quiz, start);
    return { quiz, start, given, findings: await findAll(quiz, start) };
  } catch (error) {
    if (!(error instanceof TooManyBranchesError)) throw error;
    throw new ExerciseError(
      ['setup'],
      `the quiz cannot be proved: ${error.message}. Use fewer pods, or leave less to chance.`,
    );
  }
}
