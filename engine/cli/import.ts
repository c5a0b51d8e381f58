import { readFileSync, statSync } from 'node:fs';
import { describeProblem, describeReport } from '../import/describe.ts';
import { english } from '../import/english.ts';
import { checkSize, clusterFromDump, DumpError, readDump } from '../import/index.ts';
import { showControls } from '../shell/screen-text.ts';
import type { Snapshot } from '../sim/simulation.ts';
import { cannotRead, UsageError } from './options.ts';

function readBytes(path: string): Uint8Array {
  try {
    checkSize(statSync(path).size);
    return readFileSync(path);
  } catch (error) {
    throw error instanceof DumpError ? error : cannotRead(path, error);
  }
}

/** The cluster in a dump. Its report goes to standard error, so that a script's output stays its own. */
export function importCluster(path: string, seed: number | undefined): Snapshot {
  try {
    const { cluster, report } = clusterFromDump(readDump(readBytes(path)), seed);
    const { summary, sections } = describeReport(report, english);
    const lines = sections.flatMap(({ heading, entries }) => [
      `\n${heading}`,
      ...entries.map(({ lead, details }) => `  ${[lead, ...details].join('\n    ')}`),
    ]);
    process.stderr.write(showControls(`${[summary, ...lines].join('\n')}\n\n`));
    return cluster.snapshot();
  } catch (error) {
    if (!(error instanceof DumpError)) throw error;
    const { problem } = error;
    const offers = {
      manifest: () => ` Try: sim -c 'kubectl apply -f ${path}'`,
      fragment: (manifest: string) => ` Save this, and use kubectl apply -f:\n\n${manifest}`,
    };
    const offer = 'manifest' in problem ? offers[problem.cause](problem.manifest) : '';
    throw new UsageError(showControls(`cannot import ${path}: ${describeProblem(problem, english)}${offer}`));
  }
}
