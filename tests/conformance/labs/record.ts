// usage: npm run record -- labs [--all] [--planes N] [PREFIX...]
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import type { Kind, KubeObject, ObjectOf } from '#engine/api/types/index.ts';
import { KUBERNETES_VERSION } from '#engine/api/well-known.ts';
import { KINDS } from '#engine/apiserver/kinds/index.ts';
import { readExercise } from '#engine/cli/lessons/files.ts';
import { english } from '#engine/exercise/lab/english.ts';
import { firstProblem, type Objects, stateProblem, type World } from '#engine/exercise/lab/expectations.ts';
import { describeFailure } from '#engine/exercise/lab/problems.ts';
import { type Check, type Lab, labSchema, stepsOf } from '#engine/exercise/lab/schema.ts';
import { STEP_SECONDS } from '#engine/exercise/lab/steps.ts';
import { labFiles, labFingerprint, labRecordingPath, PASSES, unconfirmedBecause } from '#site/build/lab-recording.ts';
import { type Bench, onBenches } from '../real/bench.ts';
import { chosenIds, runRecorder } from '../recorder.ts';

/** A stand-in kubelet starts a pod within a second, so a real cluster needs less time to settle than the engine's. */
const SETTLE_SECONDS = 15;

async function listAll({ plane }: Bench): Promise<Objects> {
  const all = new Map<string, KubeObject[]>();
  for (const [kind, { apiVersion, plural }] of Object.entries(KINDS)) {
    const path = `${apiVersion === 'v1' ? '/api' : '/apis'}/${apiVersion}/${plural}`;
    const { items } = await plane.request<{ items: KubeObject[] }>('GET', path);
    all.set(
      kind,
      items.map((item) => ({ ...item, apiVersion, kind }) as KubeObject),
    );
  }
  return {
    list: <K extends Kind>(kind: K, namespace?: string) =>
      (all.get(kind) ?? []).filter(({ metadata }) => !namespace || metadata.namespace === namespace) as ObjectOf<K>[],
  };
}

async function homeFiles({ plane }: Bench): Promise<World['files']> {
  const home = join(plane.dir, 'home');
  const files = (await readdir(home, { withFileTypes: true })).filter((entry) => entry.isFile());
  return Object.fromEntries(
    await Promise.all(files.map(async ({ name }) => [name, await readFile(join(home, name), 'utf8')])),
  );
}

async function mustRun(bench: Bench, script: string, files?: World['files']): Promise<void> {
  const { status, output } = await bench.run(`set -e\n${script}`, files);
  if (status !== 0) throw new Error(`a command failed:\n${output}`);
}

/** Sets the lab up and runs its solution. Returns the objects as they were in between. */
async function solve(bench: Bench, lab: Lab, settleSeconds: number): Promise<Objects> {
  await bench.reset(lab.cluster);
  await mustRun(bench, lab.setup, labFiles(lab));
  const start = await listAll(bench);
  const steps = stepsOf(lab).map(({ run, fails }) => `set ${fails ? '+' : '-'}e\n${run}\nsleep ${STEP_SECONDS}`);
  await mustRun(bench, `${steps.join('\n')}\nsleep ${settleSeconds}`);
  return start;
}

async function verdict(bench: Bench, { expect }: Check, start: Objects): Promise<string> {
  const world = { start, now: await listAll(bench), files: await homeFiles(bench) };
  const problem = firstProblem(expect, (expected) => stateProblem(expected, world));
  return problem ? describeFailure({ problem }, english) : PASSES;
}

/** Runs the solution, and gives each check's verdict. */
export async function gradeSolution(
  bench: Bench,
  lab: Lab,
  settleSeconds = SETTLE_SECONDS,
): Promise<Record<string, string>> {
  const checks: Record<string, string> = {};
  const all = Object.entries(lab.checks);
  let start = await solve(bench, lab, settleSeconds);
  for (const [name, check] of all) if (check.after === undefined) checks[name] = await verdict(bench, check, start);
  // A real cluster cannot be forked, so each future after the first needs the lab solved again.
  for (const [index, [name, check]] of all.filter(([, { after }]) => after !== undefined).entries()) {
    if (index > 0) start = await solve(bench, lab, settleSeconds);
    await mustRun(bench, `${check.after}\nsleep ${check.wait}`);
    checks[name] = await verdict(bench, check, start);
  }
  return checks;
}

async function recordLab(bench: Bench, id: string, lab: Lab): Promise<void> {
  const checks = await gradeSolution(bench, lab);
  const recording = stringify({ kubernetes: KUBERNETES_VERSION, fingerprint: labFingerprint(lab), checks });
  await mkdir(dirname(labRecordingPath(id)), { recursive: true });
  await writeFile(labRecordingPath(id), `# Made by \`npm run record -- labs ${id}\`. Do not edit.\n${recording}`);
}

export function record(args: string[]): Promise<void> {
  return runRecorder(args, async ({ prefixes, evenIfCurrent, planes }) => {
    const jobs: [string, Lab][] = [];
    for (const id of await chosenIds('labs', prefixes)) {
      const [lab] = await readExercise('labs', id, labSchema);
      if (!lab.needsKubelet && (evenIfCurrent || (await unconfirmedBecause(id, lab)))) jobs.push([id, lab]);
    }
    console.log(`Labs to record: ${jobs.length}`);
    const problems: string[] = [];
    await onBenches(jobs, planes, async (bench, [id, lab]) => {
      const problem = await recordLab(bench, id, lab).then(
        () => unconfirmedBecause(id, lab),
        (error: Error) => error.message,
      );
      console.log(`${id}: ${problem ?? 'recorded'}`);
      if (problem) problems.push(problem);
    });
    return problems;
  });
}
