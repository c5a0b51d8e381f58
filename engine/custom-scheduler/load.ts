import { LimitError } from '../sim/simulation.ts';
import type { Sandbox } from './sandbox.ts';

let sandbox: Sandbox | undefined;

/** Told when a reader's code starts and stops running, so that a page can end a worker that is stuck in it. */
export const watchdog = { onRun: (_isRunning: boolean): void => {} };

/** QuickJS is large, so it is fetched on first need. All clusters share it: it keeps nothing between calls. */
export async function loadSandbox(): Promise<Sandbox> {
  if (sandbox) return sandbox;
  const { Sandbox } = await import('./sandbox.ts');
  const loaded = await Sandbox.load((isRunning) => watchdog.onRun(isRunning));
  sandbox ??= loaded;
  return sandbox;
}

/** For the simulation, which cannot wait. */
export function loadedSandbox(): Sandbox {
  if (sandbox) return sandbox;
  throw new LimitError("a scheduler's code is due to run, but the sandbox has not loaded, so the clock stopped early");
}
