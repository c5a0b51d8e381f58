import { expect, it } from 'vitest';
import { stageDrill } from './drills.ts';
import { Grading } from './grading.ts';
import { Session } from './session.ts';
import { ShellSession } from './shell-session.ts';

it('draws a prediction’s pod only after the answer, and in one of its places', async () => {
  const { drill, view, evidence } = await stageDrill('v1.taints.1.predict.1');
  const podIn = ({ pods }) => pods.find(({ name }) => name === drill.question.params.app);
  expect(podIn(view)).toBeUndefined();
  expect(drill.answer).toContain(podIn(evidence.view).node ?? 'Pending');
});

it('gives a fix drill the commands that solve it, in a terminal without why', async () => {
  const { drill, lab } = await stageDrill('v1.taints.1.fix.1');
  const session = new Session(drill.start);
  const shell = new ShellSession(session, ['why']);
  const run = (script) => shell.run(script, () => {}, { isInstant: true });
  expect(lab.startGrade.failures).not.toEqual({});
  for (const script of ['why web', 'true && why web', 'sudo why web']) expect(await run(script)).toBe(127);
  for (const command of lab.commands.flat()) await run(`${command}\nsleep 3`);
  await run('sleep 45');
  expect((await new Grading(session, drill.rubric).gradeIfChanged()).failures).toEqual({});
}, 60_000);

it('refuses an id that names no drill', async () => {
  await expect(stageDrill('v0.taints.1.fix.1')).rejects.toThrow('there is no drill');
});
