import type { Outcome } from '#engine/exercise/outcomes.ts';
import type { Trial } from '#site/build/quiz-trials.ts';
import { type ControlPlane, startControlPlane } from '../real/control-plane.ts';
import { createBareNodes, forgetScript, runBash, startKubelets } from '../real/run-script.ts';
import { placesOf, samplePlaces } from './places.ts';
import { emptyCluster } from './reset.ts';
import { readReport, scriptOf } from './script.ts';

/** Puts trials to one real control plane, one after another, each on a fresh cluster. */
export class Examiner {
  readonly #plane: ControlPlane;
  readonly #stopKubelets: () => void;

  private constructor(plane: ControlPlane) {
    this.#plane = plane;
    this.#stopKubelets = startKubelets(plane);
  }

  static async start(): Promise<Examiner> {
    return new Examiner(await startControlPlane());
  }

  /** Runs the trial once, and returns one outcome or, where more come cheaply, several. */
  async ask(trial: Trial): Promise<Outcome[]> {
    const { cluster, files, ask } = trial;
    const { request } = this.#plane;
    if (cluster === 'kind') throw new Error('nothing stands in for the `kind` preset. Use another preset.');
    await emptyCluster(request);
    forgetScript(this.#plane);
    // The system pods of `kubeadm` need real kubelets, so `bare` stands in for it.
    if (cluster !== 'empty') await createBareNodes(this.#plane);
    const script = scriptOf(trial);
    const { output } = await runBash(this.#plane, { cluster: cluster === 'empty' ? 'empty' : 'bare', script, files });
    const { answer, earlierPods } = readReport(output);
    if ('nodesOf' in ask) return [await placesOf(request, ask.nodesOf)];
    if ('possibleNodes' in ask) return samplePlaces(request, ask.possibleNodes, earlierPods);
    return ['secondsUntil' in ask ? Number(answer) : answer];
  }

  stop(): void {
    this.#stopKubelets();
    this.#plane.stop();
  }
}
