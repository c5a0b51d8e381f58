import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import * as z from 'zod/mini';
import { KUBERNETES_VERSION } from '#engine/api/well-known.ts';
import { YamlFile } from '#engine/cli/lessons/yaml-file.ts';
import { type Lab, stepsOf } from '#engine/exercise/lab/schema.ts';
import { filesNamedIn } from './quiz-trials.ts';

export const PASSES = 'passes';

const recordingSchema = z.strictObject({
  kubernetes: z.string(),
  fingerprint: z.string(),
  /** By check: `passes`, or what was wrong. */
  checks: z.record(z.string(), z.string()),
});

/** How a real cluster was graded after a lab's solution. */
export type LabRecording = z.output<typeof recordingSchema>;

export function labRecordingPath(id: string): string {
  return `tests/conformance/labs/recordings/${id}.yaml`;
}

export function labFiles(lab: Lab): Record<string, string> {
  const futures = Object.values(lab.checks).map(({ after }) => after ?? '');
  return filesNamedIn(lab, [lab.setup, ...stepsOf(lab).map(({ run }) => run), ...futures]);
}

/** Changes when the solution would have to be run again, and not with the words, the second route or the wrong attempts. */
export function labFingerprint(lab: Lab): string {
  const parts = [lab.cluster, labFiles(lab), lab.setup, stepsOf(lab).map(({ run }) => run), lab.checks];
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}

/** What keeps real Kubernetes from having confirmed the lab's solution, if anything does. */
export async function unconfirmedBecause(id: string, lab: Lab): Promise<string | undefined> {
  const path = labRecordingPath(id);
  if (!existsSync(path)) return 'it has no recording';
  const { kubernetes, fingerprint, checks } = (await YamlFile.read(path)).parse(recordingSchema);
  if (kubernetes !== KUBERNETES_VERSION || fingerprint !== labFingerprint(lab)) return 'its recording is out of date';
  const failed = Object.keys(lab.checks).find((check) => checks[check] !== PASSES);
  return failed && `on real Kubernetes, "${failed}" failed: ${checks[failed]}`;
}

export async function isConfirmed(id: string, lab: Lab): Promise<boolean> {
  return !lab.needsKubelet && !(await unconfirmedBecause(id, lab));
}
