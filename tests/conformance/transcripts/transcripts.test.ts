import { createTwoFilesPatch } from 'diff';
import { expect, test } from 'vitest';
import { loadTranscript, transcriptNames } from './cases.ts';
import { replay } from './replay.ts';

test.for(transcriptNames())('%s prints what real Kubernetes printed', async (name) => {
  const { real, ours } = await replay(loadTranscript(name));
  expect(real.trim(), 'the recording').not.toBe('');
  if (ours !== real) expect.fail(createTwoFilesPatch('real Kubernetes', 'the engine', real, ours));
});
