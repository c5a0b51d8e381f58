import { toYaml } from '#engine/api/manifest/write.ts';
import { HOUR } from '#engine/api/time.ts';
import { idsIn, readExercise } from '#engine/cli/lessons/files.ts';
import { createCluster } from '#engine/cluster/presets.ts';
import { answerQuiz } from '#engine/exercise/play.ts';
import { quizSchema } from '#engine/exercise/quiz.ts';
import { Shell } from '#engine/shell/shell.ts';
import { installedBinaries } from '../conformance/real/binaries.ts';
import { CREATE, countPods, median, milliseconds, runSim, type SimRun } from './measure.ts';
import { playground } from './playground.ts';
import { timeRealControlPlane } from './real.ts';
import { manifestOf, type Workload } from './workload.ts';

export interface Row {
  readonly work: string;
  readonly result: string;
  readonly target?: { readonly text: string; readonly isMet: boolean };
}

/** Yields rows as they are measured. The other sizes are multiples of `base`. */
type Benchmark = (base: Workload) => AsyncGenerator<Row>;

/** V8 is still optimising the engine and the shell for the first twenty or so. */
const QUIZ_ROUNDS = 30;
const REPEATS = 5;
const NOTHING: SimRun = { workload: { nodes: 0, pods: 0 }, script: 'echo 0' };

const count = (amount: number): string => amount.toLocaleString('en');
const sizeOf = ({ pods, nodes }: Workload): string => `${count(pods)} pods on ${count(nodes)} nodes`;

function medianSeconds(run: SimRun, repeats = REPEATS): number {
  return median(Array.from({ length: repeats }, () => runSim(run).seconds));
}

function under(work: string, value: number, limit: number, unit: string): Row {
  const result = `${value.toFixed(value < 100 ? 1 : 0)} ${unit}`;
  return { work, result, target: { text: `under ${limit} ${unit}`, isMet: value < limit } };
}

function timeAndMemory(work: string, run: SimRun): Row {
  const { seconds, megabytes } = runSim(run);
  return { work, result: `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB` };
}

export const BENCHMARKS: Readonly<Record<string, Benchmark>> = {
  async *large(workload) {
    const startUp = medianSeconds({ ...NOTHING, launcher: 'npm' });
    const seconds = medianSeconds({ workload, launcher: 'npm' });
    yield { work: `${sizeOf(workload)}, until all are Running`, result: `${seconds.toFixed(2)} s` };
    yield { work: 'Of that, starting npm, Node and `sim`', result: `${startUp.toFixed(2)} s` };
    yield under('Peak memory for that', runSim({ workload }).megabytes, 500, 'MB');
    const work = 'The real control plane, until all are bound';
    if (!installedBinaries()) {
      yield { work, result: 'not installed' };
      return;
    }
    const real = await timeRealControlPlane(workload);
    const result = `${real.toFixed(1)} s, ${(real / seconds).toFixed(1)} times as long`;
    yield { work, result, target: { text: 'at least 20 times', isMet: real >= 20 * seconds } };
  },

  async *growth(base) {
    const startUp = medianSeconds(NOTHING);
    for (const mix of ['mixed', 'spread', 'anti-affinity'] as const) {
      const few = medianSeconds({ workload: { ...base, mix } }, 3) - startUp;
      const many = runSim({ workload: { ...base, mix, pods: base.pods * 10 } }).seconds - startUp;
      yield {
        work: `Ten times the pods, ${mix}`,
        result: `${few.toFixed(2)} s to ${many.toFixed(2)} s, ${(many / few).toFixed(1)} times`,
        target: { text: 'at most 12 times', isMet: many <= 12 * few },
      };
    }
  },

  async *idle(workload) {
    const cluster = createCluster('empty');
    const files = { 'workload.json': manifestOf(workload) };
    const status = await new Shell({ cluster: () => cluster, files, write() {} }).run(`${CREATE} && sleep 60`);
    if (status !== 0) throw new Error('the workload was refused');
    const day = (): Promise<number> => milliseconds(() => cluster.sim.advance(24 * HOUR));
    yield under('The first idle day, in which the events expire', await day(), 50, 'ms');
    yield under('The next idle day', await day(), 50, 'ms');
  },

  async *quiz() {
    const plays: (() => Promise<unknown>)[] = [];
    for (const id of await idsIn('quizzes')) {
      const [quiz] = await readExercise('quizzes', id, quizSchema);
      if (quiz.kind !== 'fix') plays.push(() => answerQuiz(quiz, Object.keys(quiz.options)[0] ?? ''));
    }
    const rounds: number[][] = [];
    while (rounds.length < QUIZ_ROUNDS) {
      const round: number[] = [];
      for (const play of plays) round.push(await milliseconds(play));
      rounds.push(round);
    }
    const times = rounds.at(-1) ?? [];
    yield under(`Setting up and answering a quiz, median of ${times.length}, warm`, median(times), 10, 'ms');
    yield { work: 'The same in a new process', result: `${median(rounds[0] ?? []).toFixed(1)} ms` };
    yield { work: 'The slowest quiz', result: `${Math.max(...times).toFixed(1)} ms` };
  },

  async *deployment({ nodes, pods }) {
    const size = { nodes: nodes * 2, pods: pods * 2 };
    yield timeAndMemory(`One Deployment, ${sizeOf(size)}`, {
      workload: { ...size, pods: 0 },
      script: `${CREATE}; kubectl create deployment web --image=nginx --replicas=${size.pods} > /dev/null; ${countPods('Running')}`,
      expected: new RegExp(`^${size.pods}\n$`),
    });
  },

  async *pending(size) {
    const deployment = `kubectl create deployment web --image=nginx --replicas=${size.pods} --dry-run=client -o yaml`;
    const tooLarge = `${deployment} | sed 's/resources: {}/resources: {requests: {cpu: 17}}/' | kubectl create -f -`;
    yield timeAndMemory(`${sizeOf(size)}, all Pending for a minute`, {
      workload: { ...size, pods: 0 },
      script: `${CREATE}; ${tooLarge} > /dev/null; ${countPods('Pending')}`,
      expected: new RegExp(`^${size.pods}\n$`),
    });
  },

  playground,

  async *import(workload) {
    const cluster = createCluster('empty');
    const files = { 'workload.json': manifestOf(workload) };
    await new Shell({ cluster: () => cluster, files, write() {} }).run(`${CREATE} && sleep 60`);
    const items = [...cluster.store.list('Node'), ...cluster.store.list('Pod')];
    const list = { apiVersion: 'v1', items, kind: 'List' };
    for (const [format, dump] of Object.entries({ YAML: toYaml(list), JSON: JSON.stringify(list, null, 4) })) {
      const work = `Importing ${sizeOf(workload)}, ${format}`;
      yield timeAndMemory(work, { workload, dump, script: countPods('Running') });
    }
  },

  async *limits({ nodes, pods }) {
    const workload = { nodes: nodes * 5, pods: pods * 10 };
    yield timeAndMemory(sizeOf(workload), { workload });
    const create = 'kubectl create deployment web --image=nginx';
    yield timeAndMemory('Refusing `--replicas=1000000000`, then running 3', {
      workload: { nodes: 3, pods: 0 },
      script: `${CREATE}; ${create} --replicas=1000000000 2>&1; ${create} --replicas=3; ${countPods('Running')}`,
      expected: /holds at most.*\n3\n$/s,
    });
  },
};
