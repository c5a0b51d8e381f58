import { expect, it } from 'vitest';
import { idsIn, readExercise } from '#engine/cli/lessons/files.ts';
import { labSchema } from '#engine/exercise/lab/schema.ts';
import { unconfirmedBecause } from '#site/build/lab-recording.ts';

const labs = await Promise.all(
  (await idsIn('labs')).map(async (id) => [id, (await readExercise('labs', id, labSchema))[0]]),
);

it.each(labs.filter(([, lab]) => !lab.needsKubelet))('real Kubernetes passes the solution of %s', async (id, lab) => {
  const advice = `Run \`npm run record -- labs ${id}\`, or say in \`needsKubelet\` why it takes a real kubelet`;
  expect(await unconfirmedBecause(id, lab), advice).toBeUndefined();
});
