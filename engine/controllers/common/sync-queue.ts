import { SECOND } from '../../api/time.ts';
import { ApiError } from '../../apiserver/errors.ts';
import { CONTROLLER_PROGRAMS } from '../../sim/processes.ts';
import { LimitError, type Simulation, type WorkQueue } from '../../sim/simulation.ts';

const DEFAULT_RETRY = { first: 5, longest: 1000 * SECOND };

/** Whether a write was turned down, as opposed to a fault in the engine. */
export function isRefusal(error: unknown): error is ApiError | LimitError {
  return error instanceof ApiError || error instanceof LimitError;
}

/** Runs `action`, and returns its refusal instead of throwing it. */
export function attempt(action: () => void): ApiError | LimitError | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    if (isRefusal(error)) return error;
    throw error;
  }
}

/**
 * A controller's work queue. A sync that is refused runs again with client-go's exponential backoff.
 * A key is queued only once, so each sync must ask again for any later wake-up that it still needs.
 */
export function syncQueue(
  sim: Simulation,
  name: string,
  sync: (key: string) => void,
  retry = DEFAULT_RETRY,
): WorkQueue {
  const failures = sim.table<number>(`controllers/${name}/failures`);
  const work = (key: string): void => {
    if (!attempt(() => sync(key))) {
      failures.delete(key);
      return;
    }
    const count = failures.get(key) ?? 0;
    failures.set(key, count + 1);
    queue.add(key, Math.min(retry.first * 2 ** count, retry.longest));
  };
  const queue = sim.queue(`controllers/${name}`, work, CONTROLLER_PROGRAMS);
  return queue;
}
