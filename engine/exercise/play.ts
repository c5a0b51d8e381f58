import { HOUR, SECOND } from '../api/time.ts';
import type { Chooser } from '../sim/simulation.ts';
import { ExerciseError } from './errors.ts';
import type { Outcome } from './outcomes.ts';
import { observePlacement } from './placement.ts';
import type { Quiz, QuizOf } from './quiz.ts';
import { type Exchange, Stage } from './stage.ts';
import { type PodTrace, tracesOf } from './trace.ts';

export type PlayableQuiz = Exclude<Quiz, QuizOf<'fix'>>;

/** One run of a quiz, from its setup to its answer. */
export interface Play {
  readonly outcome: Outcome;
  readonly actions: readonly Exchange[];
  /** What shows the reader that it came out so. */
  readonly evidence: readonly Exchange[];
  readonly traces: readonly PodTrace[];
}

const LONGEST_WAIT = HOUR;

/** Nothing changes between deadlines, so the test is tried at each of those and nowhere else. */
async function secondsUntil(test: string, stage: Stage): Promise<number> {
  const { sim } = stage.cluster;
  const start = sim.now;
  while ((await stage.run(test)).at(-1)?.status !== 0) {
    const next = sim.nextDeadline;
    if (next === undefined || next > start + LONGEST_WAIT) {
      throw new ExerciseError(['ask'], `\`${test.trim()}\` had still not succeeded after an hour`);
    }
    sim.advance(next - sim.now);
  }
  return Math.ceil((sim.now - start) / SECOND);
}

async function observe(quiz: PlayableQuiz, stage: Stage): Promise<Omit<Play, 'actions'>> {
  if (quiz.kind === 'time')
    return { outcome: await secondsUntil(quiz.ask.secondsUntil, stage), evidence: [], traces: [] };
  const { ask } = quiz;
  stage.cluster.sim.advance(quiz.wait * SECOND);
  if ('possibleNodes' in ask || 'nodesOf' in ask) {
    return { outcome: observePlacement(ask, stage.cluster), evidence: [], traces: tracesOf(ask, stage.cluster) };
  }
  const evidence = await stage.run('output' in ask ? ask.output : ask.possibleOutputs);
  return {
    outcome: evidence
      .map(({ output }) => output)
      .join('')
      .trim(),
    evidence,
    traces: [],
  };
}

async function act(quiz: PlayableQuiz, option: string, stage: Stage): Promise<Exchange[]> {
  if (quiz.kind === 'command') return stage.run(quiz.options[option] ?? '');
  if (!quiz.fails) return stage.mustRun(quiz.run, ['run']);
  const exchanges = await stage.run(quiz.run);
  if (exchanges.every(({ status }) => status === 0)) throw new ExerciseError(['fails'], 'no command of `run` failed');
  return exchanges;
}

function evidenceScript({ evidence, ask }: PlayableQuiz): string {
  if (evidence === '' && 'nodesOf' in ask) return `kubectl get pods -l '${ask.nodesOf}' -o wide`;
  return evidence;
}

async function perform(quiz: PlayableQuiz, option: string, chooser?: Chooser): Promise<[Play, Stage]> {
  const stage = await Stage.set(quiz, chooser);
  await stage.mustRun(quiz.given, ['given']);
  const actions = await act(quiz, option, stage);
  return [{ actions, ...(await observe(quiz, stage)) }, stage];
}

/** Sets the quiz up and answers it. `option` matters only in a `command` quiz, whose options are what is run. */
export async function answerQuiz(quiz: PlayableQuiz, option: string, chooser?: Chooser): Promise<Outcome> {
  const [{ outcome }] = await perform(quiz, option, chooser);
  return outcome;
}

/** The same on the branch that the seed picks, with all that the feedback shows. */
export async function playQuiz(quiz: PlayableQuiz, option: string): Promise<Play> {
  const [play, stage] = await perform(quiz, option);
  const script = evidenceScript(quiz);
  return script === '' ? play : { ...play, evidence: await stage.run(script) };
}
