import type { Pod } from '../api/types/index.ts';
import type { Context } from '../apiserver/context.ts';
import type { Decision } from './decision.ts';

export class Scheduler {
  constructor(_context: Context) {}
  /** The pod's latest attempt, if the scheduler made one. */
  decisionFor(_pod: Pod): Decision | undefined {
    return undefined;
  }
}
