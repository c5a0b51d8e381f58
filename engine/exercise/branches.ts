import type { Chooser } from '../sim/simulation.ts';

/** A scenario with more ways to turn out than this cannot be proved, and has to be made simpler. */
const MAX_BRANCHES = 256;

export class TooManyBranchesError extends Error {
  constructor() {
    super(`its ties can fall in more than ${MAX_BRANCHES} ways`);
  }
}

/** A chooser for each way that a scenario's ties can fall. Play the scenario with one before taking the next. */
export function* branches(): Generator<Chooser> {
  /** The choices of the play in hand. The next play repeats them, but takes the next option at the last tie. */
  const path: { index: number; count: number }[] = [];
  do {
    let depth = 0;
    yield (count) => {
      const choice = path[depth] ?? { index: 0, count };
      path[depth++] = choice;
      return choice.index;
    };
    for (let last = path.at(-1); last && ++last.index === last.count; last = path.at(-1)) path.pop();
  } while (path.length > 0);
}

/** Plays a scenario once for each way that its ties can fall, and returns what each play gave. */
export async function everyBranch<T>(play: (chooser: Chooser) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (const chooser of branches()) {
    if (results.length === MAX_BRANCHES) throw new TooManyBranchesError();
    results.push(await play(chooser));
  }
  return results;
}
