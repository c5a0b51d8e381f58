// What a dump is, and how reading one fails. A page loads this before it loads the reader.

import type { DamageKind } from './damage-kinds.ts';

export const DUMP_COMMAND =
  'kubectl get nodes,ns,pods,svc,deploy,rs,ds,sts,jobs,pdb,limitrange,quota,priorityclass -A -o yaml';

/** A real cluster's objects, as JSON data that has not been checked yet. */
export interface Dump {
  readonly objects: readonly object[];
  /** The latest time that the objects tell of, in milliseconds since the Unix epoch. */
  readonly at: number;
  /** How many objects of each other kind the text held. */
  readonly otherKinds?: Readonly<Record<string, number>>;
  /** Prompts, warnings and errors that came along with the objects. */
  readonly otherLines?: readonly string[];
}

export type Problem =
  | { readonly cause: 'empty' | 'notObjects' | 'truncated' }
  | { readonly cause: 'tooLarge'; readonly megabytes: number }
  | { readonly cause: 'tooMany'; readonly kind: string; readonly count: number; readonly limit: number }
  | { readonly cause: 'kubectlError'; readonly detail: string }
  | { readonly cause: 'syntax'; readonly line: number | undefined; readonly detail: string }
  | { readonly cause: 'damage'; readonly line: number; readonly kind: DamageKind; readonly detail: string }
  | { readonly cause: 'badObject'; readonly object: string; readonly detail: string }
  | { readonly cause: 'incomplete'; readonly object: string; readonly field: string }
  | { readonly cause: 'otherKinds'; readonly kinds: readonly string[] }
  /** Not a dump, but `manifest` can be applied: the text itself, or a Pod around it. */
  | { readonly cause: 'manifest' | 'fragment'; readonly manifest: string };

/** `describeProblem` puts it into words. */
export class DumpError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(`cannot import: ${problem.cause}`);
    this.problem = problem;
  }
}
