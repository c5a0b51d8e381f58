import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { runOnRealCluster } from '../real/run-script.ts';
import { loadTranscript, transcriptNames } from './cases.ts';

/** `npm run record -- transcripts [--jobs N] [NAME...]`. Scripts mostly sleep, so several run at once. */
export async function record(args: string[]): Promise<void> {
  const options = { jobs: { type: 'string', default: '3' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (!/^[1-9]\d*$/.test(values.jobs)) throw new Error(`--jobs takes a positive whole number, not "${values.jobs}"`);
  const transcripts = (positionals.length > 0 ? positionals : transcriptNames()).map(loadTranscript);

  const waiting = transcripts.values();
  const work = async (): Promise<void> => {
    for (const transcript of waiting) {
      const { output } = await runOnRealCluster({ cluster: 'bare', script: transcript.script });
      writeFileSync(transcript.recordingPath, output);
      console.log(`recorded ${transcript.name}`);
    }
  };
  await Promise.all(transcripts.slice(0, Number(values.jobs)).map(work));
}
