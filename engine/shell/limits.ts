// Where a runaway script is stopped. docs/sim.md lists the figures.
import type { BashOptions } from 'just-bash';

const MEGABYTE = 1024 * 1024;

export const LIMIT_STATUS = 126;
export const MAX_TEXT_LENGTH = 256 * MEGABYTE;
/** `bash`, `ssh` and the like, one inside another. */
export const MAX_NESTED_SHELLS = 50;

/** A script's waits take no real time, and nobody is there to press Ctrl-C. Counted for each statement. */
export const MAX_REPEATS = {
  waits: 5000,
  'turns of an endless loop': 5000,
  'turns of a while or until loop': 20_000,
} as const;
export type Repeat = keyof typeof MAX_REPEATS;

export const EXECUTION_LIMITS: BashOptions['executionLimits'] = {
  // Also the lines of `seq`, and a tenth of those that `grep` reads.
  maxLoopIterations: 1_000_000,
  maxCommandCount: 1_000_000,
  maxAwkIterations: 10_000_000,
  maxSedIterations: 30_000,
  maxArrayElements: 10_000_000,
  maxStringLength: MAX_TEXT_LENGTH,
  maxOutputSize: 1024 * MEGABYTE,
  maxLiveBytes: 2048 * MEGABYTE,
  maxInputBytes: 2048 * MEGABYTE,
  maxWorkUnits: 2_000_000_000,
  // A watch may be left open all day.
  maxExecutionTimeMs: 24 * 60 * 60 * 1000,
};

/** For an `awk` or `sed` program that may never end. One figure limits both its loops and its input. */
export const LOOPING_PROGRAM_LIMITS: BashOptions['executionLimits'] = {
  ...EXECUTION_LIMITS,
  maxAwkIterations: 300_000,
  maxStringLength: MEGABYTE,
};

const MAX_LOOPING_SED_SECONDS = 3;

/**
 * just-bash does not check the size of what `s` makes, so a loop that doubles a line would run for hours. Its
 * coverage hook is the only call out of a running `sed`, and is not shown the line, so this goes by real time.
 */
export function sedDeadline(): BashOptions['coverage'] {
  const deadline = performance.now() + MAX_LOOPING_SED_SECONDS * 1000;
  return {
    hit(feature) {
      if (feature.startsWith('sed:') && performance.now() > deadline)
        throw new Error(
          `a script with a label ran for over ${MAX_LOOPING_SED_SECONDS} seconds. Stopped: it may never end.`,
        );
    },
  };
}

/** just-bash advises a setting that the learner does not have, and passes on JavaScript's own errors. */
export function explainLimits(stderr: string): string {
  return stderr
    .replace(/,? increase executionLimits\.\w+/g, '. Stopped: it may never end.')
    .replace(/^(awk|sed): (?=\1: )/gm, '')
    .replace(
      /Invalid string length$/gm,
      `a text is longer than this simulator's limit of ${MAX_TEXT_LENGTH / MEGABYTE} MB`,
    )
    .replace(
      /(?:parse error: )?Maximum call stack size exceeded$/gm,
      "nesting or recursion is past this simulator's limit",
    );
}
