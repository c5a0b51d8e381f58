import { parseArgs } from 'node:util';
import { RealScheduler } from './real-scheduler.ts';
import { fingerprintOf, type Recording, SERIES, type Series, writeRecordings } from './recordings.ts';
import { differenceFrom } from './replay.ts';

const OPTIONS = {
  from: { type: 'string', default: '1' },
  count: { type: 'string' },
  out: { type: 'string' },
} as const;

async function recordSeries(series: Series, from: number, count: number, out: string): Promise<void> {
  if (!Number.isInteger(from) || !Number.isInteger(count) || count < 1)
    throw new Error('--from and --count take whole numbers');
  const cases = Array.from({ length: count }, (_, index) => series.generate(from + index));
  const real = await RealScheduler.start(cases);
  const recordings: Recording[] = [];
  for (const [index, testCase] of cases.entries()) {
    recordings.push({ seed: from + index, fingerprint: fingerprintOf(testCase), answer: await real.ask(testCase) });
    if (recordings.length % 100 === 0) console.error(`${recordings.length} of ${count} recorded`);
  }
  real.stop();
  // Saved first, so that a fault in the engine does not lose the real answers.
  writeRecordings(recordings, out);
  const differences = recordings.flatMap((recording) => differenceFrom(recording, series) ?? []);
  for (const [index, difference] of differences.entries()) console.log(`${index + 1}. ${difference}`);
  console.log(`${count - differences.length} of ${count} placements match real Kubernetes`);
  if (differences.length > 0) process.exitCode = 1;
}

/** Asks the real scheduler about a range of seeds, saves its answers, and reports where the engine differs. */
export async function record(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const names = Object.keys(SERIES);
  const unknown = positionals.find((name) => !names.includes(name));
  if (unknown !== undefined) throw new Error(`"${unknown}" is no series of placements. Use ${names.join(' or ')}.`);
  if (values.out !== undefined && positionals.length !== 1)
    throw new Error(`--out takes the answers of one series. Name it: ${names.join(' or ')}.`);
  for (const [name, series] of Object.entries(SERIES)) {
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    await recordSeries(series, Number(values.from), Number(values.count ?? series.count), values.out ?? series.file);
  }
}
