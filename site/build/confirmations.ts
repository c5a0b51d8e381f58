import { sameValue } from '#engine/api/objects.ts';
import { idsIn } from '#engine/cli/lessons/files.ts';
import type { Outcome } from '#engine/exercise/outcomes.ts';
import type { VerifiedQuiz } from '#engine/exercise/verify.ts';
import { loadQuiz } from './lessons.ts';
import { asksWhatIsPossible, bearsOut, isCurrent, type QuizRecording, readRecording } from './quiz-recording.ts';
import { trialsOf } from './quiz-trials.ts';

export interface Confirmation {
  readonly id: string;
  readonly confirmedBy: 'kubernetes' | 'engine';
  /** Why real Kubernetes has not confirmed it, for the reader. */
  readonly reason?: string;
  /** What an author has to put right. It fails `npm test`. */
  readonly problem?: string;
}

const show = (outcomes: readonly Outcome[]): string => outcomes.map((each) => JSON.stringify(each)).join(' or ');

/** How a trial's real outcomes differ from the quiz or the engine, if they do. */
function disagreement(verified: VerifiedQuiz, trial: string, samples: readonly Outcome[]): string | undefined {
  const { quiz, findings } = verified;
  // Real heartbeats are not in step with the engine's, so a time is held to the answer's span.
  if (quiz.kind === 'time') {
    return bearsOut(quiz, trial, samples) ? undefined : `real Kubernetes took ${show(samples)} s, outside the answer`;
  }
  const expected = findings.get('goal' in quiz ? trial : quiz.answer)?.outcomes ?? [];
  const isExpected = (sample: Outcome): boolean =>
    asksWhatIsPossible(quiz)
      ? [sample].flat().every((each) => expected.flat().includes(each))
      : expected.some((each) => sameValue(each, sample));
  const surprise = samples.find((sample) => !isExpected(sample));
  if (surprise === undefined) return undefined;
  return `for "${trial}", real Kubernetes gave ${show([surprise])}, but the engine gives ${show(expected)}`;
}

export function confirm(id: string, verified: VerifiedQuiz, recording: QuizRecording | undefined): Confirmation {
  const { quiz } = verified;
  const engineOnly = (reason: string, problem?: string): Confirmation => {
    return { id, confirmedBy: 'engine', reason, problem: problem && `${id}: ${problem}` };
  };
  if (quiz.needsKubelet) return engineOnly(quiz.needsKubelet);
  const trials = [...trialsOf(quiz).keys()].map((trial) => [trial, recording?.samples[trial] ?? []] as const);
  if (!recording || !isCurrent(recording, quiz) || trials.some(([, samples]) => samples.length === 0)) {
    return engineOnly(
      'It has not been asked on a real control plane yet.',
      `${recording ? 'its recording is out of date' : 'it has no recording'}. ` +
        `Run \`npm run record -- quizzes ${id}\`, or say in \`needsKubelet\` why it takes a real kubelet.`,
    );
  }
  for (const [trial, samples] of trials) {
    const problem = disagreement(verified, trial, samples);
    if (problem) return engineOnly('A real control plane gave another outcome.', problem);
  }
  if (!trials.every(([trial, samples]) => bearsOut(quiz, trial, samples))) {
    return engineOnly('The real runs agreed with the engine, but showed only some of the possible outcomes.');
  }
  return { id, confirmedBy: 'kubernetes' };
}

export async function confirmationOf(id: string): Promise<Confirmation> {
  return confirm(id, await loadQuiz(id), await readRecording(id));
}

/** For every quiz of the course, whether real Kubernetes or the engine alone confirmed its answer. */
export async function quizConfirmations(): Promise<Confirmation[]> {
  const confirmations: Confirmation[] = [];
  for (const id of await idsIn('quizzes')) confirmations.push(await confirmationOf(id));
  return confirmations;
}
