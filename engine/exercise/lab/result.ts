// Apart from the grader, so that a page can read a grade without loading the engine.
import type { Failure } from './problems.ts';

export interface Grade {
  /** The checks that fail, by id. A lab with none is solved. */
  readonly failures: Readonly<Record<string, Failure>>;
  /** The checks whose future can go more ways than were played. */
  readonly sampled: readonly string[];
}

export function isSolved({ failures }: Grade): boolean {
  return Object.keys(failures).length === 0;
}
