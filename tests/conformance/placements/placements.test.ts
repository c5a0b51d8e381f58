import { describe, expect, test } from 'vitest';
import { readRecordings, SERIES } from './recordings.ts';
import { differenceFrom } from './replay.ts';

const BATCH = 250;

describe.each(Object.entries(SERIES))('%s', (_, series) => {
  const recordings = readRecordings(series.file);

  test.each(Array.from({ length: Math.ceil(series.count / BATCH) }, (_, batch) => batch * BATCH))(
    'the engine answers as the real scheduler did, from case %i',
    (start) => {
      expect(
        recordings.slice(start, start + BATCH).flatMap((recording) => differenceFrom(recording, series) ?? []),
      ).toEqual([]);
    },
  );

  test('every seed is recorded', () => {
    expect(recordings.map(({ seed }) => seed)).toEqual(Array.from({ length: series.count }, (_, index) => index + 1));
  });

  test('every feature is in at least fifty cases', () => {
    const used = recordings.flatMap(({ seed, answer }) => series.featuresOf(series.generate(seed), answer));
    expect(series.features.filter((feature) => used.filter((each) => each === feature).length < 50)).toEqual([]);
  });
});

test('other victims than the recorded ones are a difference', () => {
  const recording = readRecordings(SERIES.default.file).find(({ answer }) => answer.victims);
  const answer = { ...recording.answer, victims: [...recording.answer.victims, 'default/other'] };
  expect(differenceFrom({ ...recording, answer }, SERIES.default)).toContain('default/other');
});
