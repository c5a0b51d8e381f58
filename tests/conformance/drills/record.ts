// usage: npm run record -- drills [--all] [--planes N] [PREFIX...]
import { writeFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { KUBERNETES_VERSION } from '#engine/api/well-known.ts';
import { generateDrill } from '#engine/drills/generate.ts';
import { type DrillKind, drillId, type Level, TOPICS } from '#engine/drills/id.ts';
import type { Drill } from '#engine/drills/types.ts';
import { gradeSolution } from '../labs/record.ts';
import { ask } from '../quizzes/examiner.ts';
import { type Bench, onBenches } from '../real/bench.ts';
import { runRecorder } from '../recorder.ts';
import { disagreement, fingerprintOf, RECORDINGS, readRecordings, repairsOf } from './recordings.ts';

/** Each topic is drawn once in each of these ways, and the drills that need a kubelet are left out. */
const SAMPLE: readonly [DrillKind, Level][] = [
  ['predict', 2],
  ['fix', 2],
  ['predict', 3],
  ['find', 1],
];
const SETTLE_SECONDS = 3;

async function observe(bench: Bench, drill: Drill): Promise<string[]> {
  if (drill.kind === 'predict') {
    const { scenario, run, wait } = drill;
    const outcomes = await ask(bench, { ...scenario, given: '', run, mayFail: true, wait, ask: drill.ask });
    return [...new Set(outcomes.flat().map(String))].sort();
  }
  const solution = { repair: repairsOf(drill).join('\n') };
  const lab = { ...drill.scenario, ...drill.rubric, kind: 'incident' as const, solution, otherRoute: '', wrong: {} };
  return Object.values(await gradeSolution(bench, lab, SETTLE_SECONDS));
}

export function record(args: string[]): Promise<void> {
  return runRecorder(args, async ({ prefixes, evenIfCurrent, planes }) => {
    const recordings = readRecordings();
    const drills: Drill[] = [];
    for (const request of SAMPLE.flatMap(([kind, level]) => TOPICS.map((topic) => ({ topic, level, kind, seed: 1 })))) {
      const id = drillId(request);
      if (prefixes.length > 0 && !prefixes.some((prefix) => id.startsWith(prefix))) continue;
      const drill = await generateDrill(request);
      const recording = recordings[id];
      if (!drill.needsKubelet && (evenIfCurrent || !recording || (await disagreement(id, recording))))
        drills.push(drill);
    }
    console.log(`Drills to record: ${drills.length}`);
    // The quickest first, so that a run that is cut short keeps the most.
    const seconds = (drill: Drill): number =>
      [...drill.scenario.setup.matchAll(/sleep (\d+)/g)].reduce(
        (sum, [, each]) => sum + Number(each),
        drill.kind === 'predict' ? drill.wait : 0,
      );
    const problems: string[] = [];
    await onBenches(
      drills.sort((a, b) => seconds(a) - seconds(b)),
      planes,
      async (bench, drill) => {
        const problem = await observe(bench, drill).then(
          (seen) => {
            const recording = { kubernetes: KUBERNETES_VERSION, fingerprint: fingerprintOf(drill), seen };
            recordings[drill.id] = recording;
            writeFileSync(RECORDINGS, `# Made by \`npm run record -- drills\`. Do not edit.\n${stringify(recordings)}`);
            return disagreement(drill.id, recording);
          },
          (error: Error) => error.message,
        );
        console.log(`${drill.id}: ${problem ?? 'recorded'}`);
        if (problem) problems.push(problem);
      },
    );
    return problems;
  });
}
