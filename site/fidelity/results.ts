import { idsIn } from '#engine/cli/lessons/files.ts';
import * as drillSample from '../../tests/conformance/drills/recordings.ts';
import { readRecordings, SERIES, type Series } from '../../tests/conformance/placements/recordings.ts';
import { differenceFrom } from '../../tests/conformance/placements/replay.ts';
import { replayTranscripts } from '../../tests/conformance/transcripts/replay.ts';
import { quizConfirmations } from '../build/confirmations.ts';
import { isConfirmed } from '../build/lab-recording.ts';
import { loadLab } from '../build/lessons.ts';
import { CHAPTERS } from '../chapters.ts';

export interface Rate {
  readonly matching: number;
  readonly total: number;
}

export interface Results extends Rate {
  readonly byFeature: readonly (Rate & { readonly feature: string })[];
}

interface Result {
  readonly features: readonly string[];
  readonly matches: boolean;
}

function rateOf(results: readonly Result[]): Rate {
  return { matching: results.filter(({ matches }) => matches).length, total: results.length };
}

function summarize(results: readonly Result[], features: readonly string[]): Results {
  const byFeature = features.map((feature) => ({
    feature,
    ...rateOf(results.filter((result) => result.features.includes(feature))),
  }));
  return { ...rateOf(results), byFeature };
}

async function replay(series: Series): Promise<Results> {
  const results = readRecordings(series.file).map((recording) => ({
    features: series.featuresOf(series.generate(recording.seed), recording.answer),
    matches: differenceFrom(recording, series) === undefined,
  }));
  return summarize(results, series.features);
}

async function transcripts(): Promise<Results> {
  const results = (await replayTranscripts()).map(({ feature, matches }) => ({ features: [feature], matches }));
  return summarize(results, [...new Set(results.flatMap(({ features }) => features))].sort());
}

/** `confirmed` holds each exercise's id, and whether real Kubernetes confirmed it. */
function byChapter(confirmed: readonly (readonly [string, boolean])[]): Results {
  const results = confirmed.map(([id, matches]) => ({ features: id.split('/', 1), matches }));
  return summarize(
    results,
    CHAPTERS.filter((slug) => results.some(({ features }) => features.includes(slug))),
  );
}

async function quizzes(): Promise<Results> {
  return byChapter((await quizConfirmations()).map(({ id, confirmedBy }) => [id, confirmedBy === 'kubernetes']));
}

async function labs(): Promise<Results> {
  const confirmed: [string, boolean][] = [];
  for (const id of await idsIn('labs')) confirmed.push([id, await isConfirmed(id, (await loadLab(id)).lab)]);
  return byChapter(confirmed);
}

async function drills(): Promise<Results> {
  const confirmed: [string, boolean][] = [];
  for (const [id, recording] of Object.entries(drillSample.readRecordings())) {
    confirmed.push([`${id.split('.')[1]}/${id}`, !(await drillSample.disagreement(id, recording))]);
  }
  return byChapter(confirmed);
}

const SUITES = {
  placements: () => replay(SERIES.default),
  profiles: () => replay(SERIES.profiles),
  transcripts,
  quizzes,
  labs,
  drills,
};
export type Suite = keyof typeof SUITES;

const replayed = new Map<Suite, Promise<Results>>();

/** Replays a suite's recordings on the engine that is being built, once however often it is asked for. */
export function resultsOf(suite: Suite): Promise<Results> {
  const results = replayed.get(suite) ?? SUITES[suite]();
  replayed.set(suite, results);
  return results;
}
