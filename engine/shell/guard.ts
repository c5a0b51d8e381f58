import type { Clock } from '../kubectl/host.ts';
import { LimitError } from '../sim/simulation.ts';
import type { LoopKind } from './devices.ts';
import { MAX_NESTED_SHELLS, MAX_REPEATS, type Repeat } from './limits.ts';

const COMMANDS_BETWEEN_PAUSES = 100;

/** Ends a statement that goes past a limit, and lets Ctrl-C reach one that loops or waits. */
export class Guard {
  readonly #clock: Clock | undefined;
  #stop = new AbortController();
  readonly #counts = new Map<Repeat, number>();
  #nestedShells = 0;
  #commands = 0;

  constructor(clock: Clock | undefined) {
    this.#clock = clock;
  }

  /** Fires when the current statement goes past a limit. */
  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  /** Starts a top-level statement. The result fires with either `signal` or a limit. */
  begin(signal: AbortSignal | undefined): AbortSignal {
    this.#counts.clear();
    this.#stop = new AbortController();
    return signal ? AbortSignal.any([signal, this.signal]) : this.signal;
  }

  stop(reason: unknown): void {
    this.#stop.abort(reason);
  }

  loopTurn(kind: LoopKind): Promise<void> {
    if (kind !== 'finite')
      this.#count(kind === 'endless' ? 'turns of an endless loop' : 'turns of a while or until loop');
    return this.pause();
  }

  /** A running script never returns to the event loop by itself, and Ctrl-C arrives through it. */
  async pause(): Promise<void> {
    if (++this.#commands % COMMANDS_BETWEEN_PAUSES === 0) await new Promise((resolve) => setTimeout(resolve));
  }

  nestedShell<T>(run: () => Promise<T>): Promise<T> {
    if (++this.#nestedShells > MAX_NESTED_SHELLS) {
      this.stop(new LimitError(`over ${MAX_NESTED_SHELLS} shells, one inside another. Stopped: it may never end.`));
    }
    return run().finally(() => this.#nestedShells--);
  }

  /** The clock, with waits that end when the run does. */
  interruptible(clock: Clock, signal: AbortSignal | undefined): Clock {
    return {
      isLive: clock.isLive,
      waitUntil: async (done, timeout) => {
        this.#count('waits');
        signal?.throwIfAborted();
        let onAbort = (): void => {};
        const aborted = new Promise<never>((_, reject) => {
          onAbort = () => reject(signal?.reason);
          signal?.addEventListener('abort', onAbort);
        });
        try {
          // Once aborted, the condition holds, so that the clock lets go of the wait.
          const isDone = await Promise.race([clock.waitUntil(() => signal?.aborted || done(), timeout), aborted]);
          signal?.throwIfAborted();
          return isDone;
        } finally {
          signal?.removeEventListener('abort', onAbort);
        }
      },
    };
  }

  /** Someone who is watching can press Ctrl-C, so only a script is held to the limit. */
  #count(what: Repeat): void {
    const count = (this.#counts.get(what) ?? 0) + 1;
    this.#counts.set(what, count);
    if (count <= MAX_REPEATS[what] || this.#clock?.isLive) return;
    this.stop(new LimitError(`over ${MAX_REPEATS[what]} ${what}. Stopped: it may never end.`));
  }
}
