import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { KUBERNETES_VERSION } from '#engine/api/well-known.ts';
import { generateDrill } from '#engine/drills/generate.ts';
import { parseDrillId } from '#engine/drills/id.ts';
import type { Drill } from '#engine/drills/types.ts';
import { PASSES } from '#site/build/lab-recording.ts';

export const RECORDINGS = 'tests/conformance/drills/recordings.yaml';

export interface Recording {
  readonly kubernetes: string;
  readonly fingerprint: string;
  /** For `predict`, the places that were seen. Otherwise each check's verdict after the repairs. */
  readonly seen: readonly string[];
}

export const readRecordings = (): Record<string, Recording> => parse(readFileSync(RECORDINGS, 'utf8')) ?? {};

export function repairsOf(drill: Exclude<Drill, { kind: 'predict' }>): string[] {
  const causes =
    drill.kind === 'fix' ? drill.faults : drill.answer.flatMap((id) => drill.options.filter((each) => each.id === id));
  return causes.map(({ repair }) => repair);
}

/** Covers what is run and what is asked, and not the answer or the words. */
export function fingerprintOf(drill: Drill): string {
  const parts = drill.kind === 'predict' ? [drill.run, drill.ask, drill.wait] : [drill.rubric, repairsOf(drill)];
  return createHash('sha256')
    .update(JSON.stringify([drill.scenario, parts]))
    .digest('hex')
    .slice(0, 16);
}

/** What keeps the recording from confirming its drill, if anything does. */
export async function disagreement(
  id: string,
  { kubernetes, fingerprint, seen }: Recording,
): Promise<string | undefined> {
  const request = parseDrillId(id);
  const drill = request && (await generateDrill(request));
  if (!drill || kubernetes !== KUBERNETES_VERSION || fingerprint !== fingerprintOf(drill))
    return 'its recording is out of date';
  if (drill.kind !== 'predict') return seen.find((verdict) => verdict !== PASSES);
  // A real run may show only some of the nodes that tie.
  const agrees =
    'possibleNodes' in drill.ask
      ? seen.every((place) => drill.answer.includes(place))
      : seen.join() === drill.answer.join();
  return agrees ? undefined : `real Kubernetes gave ${seen}, but the engine gives ${drill.answer}`;
}
