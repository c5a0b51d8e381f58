import { expect, test } from 'vitest';
import { disagreement, readRecordings } from './recordings.ts';

test.each(Object.entries(readRecordings()))('real Kubernetes agrees with the drill %s', async (id, recording) => {
  expect(await disagreement(id, recording)).toBeUndefined();
});
