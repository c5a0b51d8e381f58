import type { Preset } from '#engine/cluster/presets.ts';
import { type ControlPlane, startControlPlane } from './control-plane.ts';
import { emptyCluster } from './reset.ts';
import { createBareNodes, forgetScript, type RealResult, type RealRun, runBash, startKubelets } from './run-script.ts';

/** One real control plane, on which exercises are tried one after another. */
export class Bench {
  readonly plane: ControlPlane;
  readonly #stopKubelets: () => void;

  constructor(plane: ControlPlane) {
    this.plane = plane;
    this.#stopKubelets = startKubelets(plane);
  }

  /** Makes the cluster a fresh one. The system pods of `kubeadm` need real kubelets, so `bare` stands in for it. */
  async reset(preset: Preset): Promise<void> {
    if (preset === 'kind') throw new Error('nothing stands in for the `kind` preset. Use another preset.');
    await emptyCluster(this.plane.request);
    forgetScript(this.plane);
    if (preset !== 'empty') await createBareNodes(this.plane);
  }

  /** The home folder and the output are kept from one script to the next, until `reset`. */
  run(script: string, files?: RealRun['files']): Promise<RealResult> {
    return runBash(this.plane, { script, files });
  }

  stop(): void {
    this.#stopKubelets();
    this.plane.stop();
  }
}

/** Works through the jobs in order, on up to `planes` control planes at once. */
export async function onBenches<Job>(
  jobs: readonly Job[],
  planes: number,
  work: (bench: Bench, job: Job) => Promise<void>,
): Promise<void> {
  const queue = [...jobs];
  const drain = async (bench: Bench): Promise<void> => {
    for (let job = queue.shift(); job; job = queue.shift()) await work(bench, job);
    bench.stop();
  };
  const workers: Promise<void>[] = [];
  // Each running script listens for the exit.
  process.setMaxListeners(process.getMaxListeners() + planes);
  // One start at a time: a start is the costly part, and would upset the timing of the jobs under way.
  while (workers.length < planes && queue.length > 0) {
    try {
      workers.push(drain(new Bench(await startControlPlane())));
    } catch (error) {
      if (workers.length === 0) throw error;
      console.error(`Going on with ${workers.length} control planes: ${(error as Error).message}`);
      break;
    }
  }
  await Promise.all(workers);
}
