import type { Decision } from '../scheduler/decision.ts';

/** What a rule or a reader's code makes of one pod. The scheduler breaks a tie in `best`, and binds. */
export type Judgement = Pick<Decision, 'rule' | 'nodes' | 'best' | 'logs' | 'fault'>;
