import { proxy, type Remote, wrap } from 'comlink';
import type { FixResult, FixTask } from '#engine/exercise/fix.ts';
import type { SessionState } from './session.ts';
import type { SessionSource, WorkerApi } from './worker.ts';

export type RemoteSession = Awaited<ReturnType<Remote<WorkerApi>['open']>>;

let engine: { api: Remote<WorkerApi>; failure: Promise<never> } | undefined;

function startEngine(): NonNullable<typeof engine> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', (event) => {
      // The next session starts a new worker, so trying again can succeed.
      engine = undefined;
      reject(new Error(event.message ?? 'the script did not load'));
    });
  });
  return { api: wrap<WorkerApi>(worker), failure };
}

/** Opens a session in the page's one worker, which the first call starts. */
export function connect(
  source: SessionSource,
  onState: (state: SessionState) => void,
  onError: (error: unknown) => void,
): Promise<RemoteSession> {
  engine ??= startEngine();
  return Promise.race([engine.api.open(source, proxy(onState), proxy(onError)), engine.failure]);
}

export function gradeFixInWorker(scenario: string, task: FixTask, text: string): Promise<FixResult> {
  engine ??= startEngine();
  return Promise.race([engine.api.gradeFix(scenario, task, text), engine.failure]);
}
