import { formatFailures, isFailure, KubectlError } from './errors.ts';
import { FlagError } from './flags.ts';
import type { Program } from './host.ts';

/** Makes one of the course's own commands report its failures as kubectl does. */
export function failingLikeKubectl(program: Program): Program {
  return async (argv, host) => {
    try {
      return await program(argv, host);
    } catch (error) {
      const failure = error instanceof FlagError ? new KubectlError(error.message) : error;
      if (!isFailure(failure)) throw failure;
      host.err(formatFailures([failure]));
      return 1;
    }
  };
}
