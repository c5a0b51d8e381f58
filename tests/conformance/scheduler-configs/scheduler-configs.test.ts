import { expect, test } from 'vitest';
import { launchScheduler } from '#engine/scheduler/program.ts';
import { CASES } from './cases.ts';
import { errorIn, readRecordings } from './recordings.ts';

const recordings = readRecordings();

test.each(Object.entries(CASES))('kube-scheduler ends as the real one does on %s', (name, text) => {
  const around = { readFile: () => text, isMounted: () => true, hasServiceAccount: true };
  const { exitCode = 0, output } = launchScheduler(['--config=config.yaml'], around, 0);
  expect({ text, exitCode, error: errorIn(output.join('\n')) }).toEqual(recordings[name]);
});
