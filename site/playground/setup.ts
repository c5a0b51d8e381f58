import type { Action } from '../worker/journal.ts';
import type { Start } from '../worker/start.ts';

export type { Start };

/** All that a playground holds. `new Bench(start)` and `replay(actions, elapsed)` bring it back. */
export interface Setup {
  readonly start: Start;
  readonly actions: readonly Action[];
  /** Virtual milliseconds since the start. */
  readonly elapsed: number;
}
