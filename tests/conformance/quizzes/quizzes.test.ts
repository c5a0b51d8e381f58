import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { expect, test } from 'vitest';
import { idsIn, readExercise } from '#engine/cli/lessons/files.ts';
import { quizSchema } from '#engine/exercise/quiz.ts';
import { confirmationOf } from '#site/build/confirmations.ts';
import { RECORDINGS } from '#site/build/quiz-recording.ts';

const ids = await idsIn('quizzes');

test.each(ids)('%s agrees with a current recording, or says why it needs a kubelet', async (id) => {
  expect((await confirmationOf(id)).problem).toBeUndefined();
});

test('no recording is left over from a quiz that is gone or needs a kubelet', async () => {
  const wanted = new Set();
  for (const id of ids) {
    const [quiz] = await readExercise('quizzes', id, quizSchema);
    if (!quiz.needsKubelet) wanted.add(`${id}.yaml`);
  }
  const files = readdirSync(RECORDINGS, { recursive: true, encoding: 'utf8' }).map((file) => file.replaceAll(sep, '/'));
  expect(files.filter((file) => file.endsWith('.yaml') && !wanted.has(file))).toEqual([]);
});
