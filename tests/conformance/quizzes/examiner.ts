import type { Outcome } from '#engine/exercise/outcomes.ts';
import type { Trial } from '#site/build/quiz-trials.ts';
import type { Bench } from '../real/bench.ts';
import { placesOf, samplePlaces } from './places.ts';
import { readReport, scriptOf } from './script.ts';

/** Runs a trial once on a fresh cluster, and returns one outcome or, where more come cheaply, several. */
export async function ask(bench: Bench, trial: Trial): Promise<Outcome[]> {
  const { cluster, files, ask: question } = trial;
  const { request } = bench.plane;
  await bench.reset(cluster);
  const { answer, earlierPods } = readReport((await bench.run(scriptOf(trial), files)).output);
  if ('nodesOf' in question) return [await placesOf(request, question.nodesOf)];
  if ('possibleNodes' in question) return samplePlaces(request, question.possibleNodes, earlierPods);
  return ['secondsUntil' in question ? Number(answer) : answer];
}
