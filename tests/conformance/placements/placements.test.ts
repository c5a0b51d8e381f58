import { expect, test } from 'vitest';
import { featuresOf, PLACEMENT_FEATURES } from './features.ts';
import { generateCase } from './generate.ts';
import { readRecordings, SERIES } from './recordings.ts';
import { differenceFrom } from './replay.ts';

const recordings = readRecordings(SERIES.default.file);
const BATCH = 250;

test.each(Array.from({ length: Math.ceil(recordings.length / BATCH) }, (_, batch) => batch * BATCH))(
  'the engine answers as the real scheduler did, from case %i',
  (start) => {
    expect(
      recordings.slice(start, start + BATCH).flatMap((recording) => differenceFrom(recording, SERIES.default) ?? []),
    ).toEqual([]);
  },
);

test('every feature is in at least fifty cases', () => {
  const used = recordings.flatMap(({ seed, answer }) => featuresOf(generateCase(seed), answer));
  expect(PLACEMENT_FEATURES.filter((feature) => used.filter((each) => each === feature).length < 50)).toEqual([]);
});

test('other victims than the recorded ones are a difference', () => {
  const recording = recordings.find(({ answer }) => answer.victims);
  const answer = { ...recording.answer, victims: [...recording.answer.victims, 'default/other'] };
  expect(differenceFrom({ ...recording, answer }, SERIES.default)).toContain('default/other');
});
