import { existsSync } from 'node:fs';
import * as z from 'zod/mini';
import { KUBERNETES_VERSION } from '#engine/api/well-known.ts';
import { YamlFile } from '#engine/cli/lessons/yaml-file.ts';
import { type Claim, distinctOutcomes, holds, type Outcome } from '#engine/exercise/outcomes.ts';
import type { Quiz } from '#engine/exercise/quiz.ts';
import { fingerprintOf } from './quiz-trials.ts';

export const RECORDINGS = 'tests/conformance/quizzes/recordings';

const outcome = z.union([z.readonly(z.array(z.string())), z.string(), z.number()]);
const recordingSchema = z.strictObject({
  kubernetes: z.string(),
  fingerprint: z.string(),
  /** By trial, what came out each time that it was asked. */
  samples: z.record(z.string(), z.array(outcome).check(z.minLength(1))),
});

/** What a real control plane answered to one quiz. */
export type QuizRecording = z.output<typeof recordingSchema>;

export function recordingPath(id: string): string {
  return `${RECORDINGS}/${id}.yaml`;
}

export async function readRecording(id: string): Promise<QuizRecording | undefined> {
  const path = recordingPath(id);
  return existsSync(path) ? (await YamlFile.read(path)).parse(recordingSchema) : undefined;
}

export function isCurrent({ kubernetes, fingerprint }: QuizRecording, quiz: Quiz): boolean {
  return kubernetes === KUBERNETES_VERSION && fingerprint === fingerprintOf(quiz);
}

/** Whether the question is about all the branches together, of which a real run shows only one. */
export function asksWhatIsPossible({ ask }: Quiz): boolean {
  return 'possibleNodes' in ask || 'possibleOutputs' in ask;
}

/** Whether these samples are enough to show what the quiz says of the trial: the answer true, a wrong command false. */
export function bearsOut(quiz: Quiz, trial: string, samples: readonly Outcome[]): boolean {
  const outcomes = distinctOutcomes(quiz.ask, samples);
  const claim = 'goal' in quiz ? quiz.goal : (quiz.options[quiz.answer] as Claim);
  const shouldHold = !('goal' in quiz) || trial === quiz.answer;
  return outcomes.every((each) => holds(claim, each) === shouldHold);
}
