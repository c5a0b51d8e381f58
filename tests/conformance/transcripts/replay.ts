import { existsSync, readFileSync } from 'node:fs';
import { createCluster } from '#engine/cluster/presets.ts';
import { Shell } from '#engine/shell/shell.ts';
import { type Feature, loadTranscript, type Transcript, transcriptNames } from './cases.ts';
import { mask } from './mask.ts';

export interface TranscriptResult {
  readonly name: string;
  readonly feature: Feature;
  readonly matches: boolean;
}

/** What real Kubernetes printed and what the engine prints, both masked. */
export async function replay({ name, script, recordingPath }: Transcript): Promise<{ real: string; ours: string }> {
  if (!existsSync(recordingPath)) throw new Error(`${name} has no recording: npm run record -- transcripts ${name}`);
  const cluster = createCluster('bare');
  const written: string[] = [];
  await new Shell({ cluster: () => cluster, files: {}, write: (text) => void written.push(text) }).run(script);
  return { real: mask(readFileSync(recordingPath, 'utf8')), ours: mask(written.join('')) };
}

/** Replays every transcript that has a recording. A test reports those that have none. */
export async function replayTranscripts(): Promise<TranscriptResult[]> {
  const results: TranscriptResult[] = [];
  for (const transcript of transcriptNames().map(loadTranscript)) {
    if (!existsSync(transcript.recordingPath)) continue;
    const { real, ours } = await replay(transcript);
    results.push({ name: transcript.name, feature: transcript.feature, matches: real === ours });
  }
  return results;
}
