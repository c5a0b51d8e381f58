/** Why a link cannot be read. `oversized` is also why one cannot be written. */
export type LinkProblem = 'damaged' | 'cutOff' | 'newer' | 'oversized' | 'unknownScenario';

export class LinkError extends Error {
  readonly problem: LinkProblem;

  constructor(problem: LinkProblem, cause?: unknown) {
    super(`link: ${problem}`, { cause });
    this.problem = problem;
  }
}
