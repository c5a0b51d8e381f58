import { createHash } from 'node:crypto';
import type { Quiz, QuizOf } from '#engine/exercise/quiz.ts';
import { filesOf, type Scenario } from '#engine/exercise/scenario.ts';

/** One way through a quiz, on a cluster of its own. It holds all that decides the outcome, and none of the claims. */
export interface Trial {
  readonly cluster: Quiz['cluster'];
  readonly files: Readonly<Record<string, string>>;
  readonly setup: string;
  readonly edits?: QuizOf<'fix'>['options'][string];
  readonly given: string;
  readonly run: string;
  readonly mayFail: boolean;
  readonly wait: number;
  readonly ask: Quiz['ask'];
}

/** The name of the only trial of a quiz whose options are all predictions about the same run. */
const PREDICTION = 'run';

/** The files that the scripts name, or could reach by a folder or a pattern. A trial is given no others. */
export function filesNamedIn(scenario: Scenario, scripts: readonly string[]): Record<string, string> {
  const prefixes = (scripts.join('\n').match(/[\w./-]+/g) ?? []).map((word) => word.replace(/^\.(\/|$)/, ''));
  const files = Object.entries(filesOf(scenario)).filter(([path]) =>
    prefixes.some((prefix) => path.startsWith(prefix)),
  );
  return Object.fromEntries(files.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** One trial for each option of a `command` or `fix` quiz, and one in all for any other. */
export function trialsOf(quiz: Quiz): Map<string, Trial> {
  const { cluster, setup, given, ask } = quiz;
  const wait = 'wait' in quiz ? quiz.wait : 0;
  const trial = (run: string, mayFail: boolean, edits?: Trial['edits']): Trial => {
    const files = filesNamedIn(quiz, [setup, given, run, ...Object.values(ask)]);
    return { cluster, files, setup, edits, given, run, mayFail, wait, ask };
  };
  if (quiz.kind === 'command') {
    return new Map(Object.entries(quiz.options).map(([option, script]) => [option, trial(script, true)]));
  }
  if (quiz.kind === 'fix') {
    const apply = `kubectl apply -f ${quiz.file}`;
    return new Map(Object.entries(quiz.options).map(([option, edits]) => [option, trial(apply, true, edits)]));
  }
  return new Map([[PREDICTION, trial(quiz.run, quiz.fails)]]);
}

/** Changes when the quiz would have to be asked again, and not with its words, its claims or its answer. */
export function fingerprintOf(quiz: Quiz): string {
  const trials = [...trialsOf(quiz)].sort(([a], [b]) => (a < b ? -1 : 1));
  return createHash('sha256').update(JSON.stringify(trials)).digest('hex').slice(0, 16);
}
