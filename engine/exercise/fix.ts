import { ManifestSyntaxError, readDocuments } from '../api/manifest/read.ts';
import { sameValue } from '../api/objects.ts';
import { SECOND } from '../api/time.ts';
import { Cluster } from '../cluster/cluster.ts';
import { jumpingClock } from '../kubectl/host.ts';
import { kubectl } from '../kubectl/index.ts';
import { memoryFiles } from '../kubectl/memory-files.ts';
import type { Snapshot } from '../sim/simulation.ts';
import { everyBranch } from './branches.ts';
import { distinctOutcomes, holds, type Outcome } from './outcomes.ts';
import { observePlacement, type PlacementAsk } from './placement.ts';
import { type PodTrace, tracesOf } from './trace.ts';

/** A manifest to repair, and what applying it has to achieve. */
export interface FixTask {
  readonly file: string;
  readonly original: string;
  readonly ask: PlacementAsk;
  readonly goal: readonly string[];
  readonly wait: number;
}

export interface FixResult {
  readonly isRight: boolean;
  /** A way round the question, which is not even tried. */
  readonly shortcut?: 'other-objects' | 'node-name';
  /** What `kubectl apply` printed. */
  readonly output: string;
  readonly outcomes: readonly Outcome[];
  readonly traces: readonly PodTrace[];
}

function identities(documents: readonly unknown[]): unknown[] {
  return (documents as ({ kind?: unknown; metadata?: { name?: unknown } } | null)[]).map((each) => [
    each?.kind,
    each?.metadata?.name,
  ]);
}

function shortcutIn(text: string, original: string): FixResult['shortcut'] {
  try {
    const documents = readDocuments(text);
    if (!sameValue(identities(documents), identities(readDocuments(original)))) return 'other-objects';
    return JSON.stringify(documents).includes('"nodeName":') ? 'node-name' : undefined;
  } catch (error) {
    // kubectl reports bad YAML in its own words.
    if (error instanceof ManifestSyntaxError) return undefined;
    throw error;
  }
}

/** Applies the reader's text on every branch. It runs in the page too, so it does without the shell. */
export async function gradeFix(task: FixTask, start: Snapshot, text: string): Promise<FixResult> {
  const shortcut = shortcutIn(text, task.original);
  if (shortcut) return { isRight: false, shortcut, output: '', outcomes: [], traces: [] };
  const plays = await everyBranch(async (chooser) => {
    const cluster = new Cluster(start);
    cluster.sim.chooser = chooser;
    let output = '';
    const print = (more: string): void => {
      output += more;
    };
    const files = memoryFiles(new Map([[task.file, text]]));
    const host = { cluster, files, clock: jumpingClock(cluster), stdin: new Uint8Array(), out: print, err: print };
    const status = await kubectl(['apply', '-f', task.file], host);
    cluster.sim.advance(task.wait * SECOND);
    return { status, output, outcome: observePlacement(task.ask, cluster), traces: tracesOf(task.ask, cluster) };
  });
  const outcomes = distinctOutcomes(
    task.ask,
    plays.map(({ outcome }) => outcome),
  );
  const isRight = plays.every(({ status }) => status === 0) && outcomes.every((outcome) => holds(task.goal, outcome));
  return { isRight, outcomes, output: plays[0]?.output ?? '', traces: plays[0]?.traces ?? [] };
}
