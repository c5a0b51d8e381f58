import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

// From the project's root, not from this file, which the site's build bundles and moves.
const FOLDER = resolve('tests/conformance/transcripts/cases');

/** What a transcript can be about, in the words that the site shows. */
export const FEATURES = [
  'Manual scheduling',
  'Labels and selectors',
  'Taints and tolerations',
  'Node affinity',
  'Pod affinity and spread',
  'Resources',
  'Limit ranges and quotas',
  'Priority and preemption',
  'Scheduling queue',
  'Drain and disruption budgets',
  'Deployments',
  'DaemonSets',
  'StatefulSets',
  'Jobs',
  'Garbage collection',
  'Node failure',
  'Validation',
  'kubectl output',
] as const;
export type Feature = (typeof FEATURES)[number];

/** A bash script for the `bare` cluster. Its first line says what it shows, and its second names its feature. */
export interface Transcript {
  readonly name: string;
  readonly feature: Feature;
  readonly script: string;
  /** The file that holds what the script printed on real Kubernetes. */
  readonly recordingPath: string;
}

export function transcriptNames(): string[] {
  const scripts = readdirSync(FOLDER).filter((file) => file.endsWith('.sh'));
  return scripts.map((file) => file.slice(0, -'.sh'.length)).sort();
}

export function loadTranscript(name: string): Transcript {
  const script = readFileSync(join(FOLDER, `${name}.sh`), 'utf8');
  const feature = FEATURES.find((each) => script.split('\n')[1] === `# feature: ${each}`);
  if (!feature)
    throw new Error(`The second line of ${name}.sh must be "# feature: " and one of: ${FEATURES.join('; ')}`);
  return { name, feature, script, recordingPath: join(FOLDER, `${name}.out`) };
}
