import { parseArgs } from 'node:util';
import { generateCase } from './generate.ts';
import { RealScheduler } from './real-scheduler.ts';
import { fingerprintOf, RECORDINGS_FILE, type Recording, writeRecordings } from './recordings.ts';
import { differenceFrom } from './replay.ts';

const OPTIONS = {
  from: { type: 'string', default: '1' },
  count: { type: 'string', default: '2000' },
  out: { type: 'string', default: RECORDINGS_FILE },
} as const;

/** Asks the real scheduler about a range of seeds, saves its answers, and reports where the engine differs. */
export async function record(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: OPTIONS });
  const [from, count] = [Number(values.from), Number(values.count)];
  if (!Number.isInteger(from) || !Number.isInteger(count) || count < 1)
    throw new Error('--from and --count take whole numbers');
  const real = await RealScheduler.start();
  const recordings: Recording[] = [];
  let differences = 0;
  for (let seed = from; seed < from + count; seed++) {
    const testCase = generateCase(seed);
    const recording = { seed, fingerprint: fingerprintOf(testCase), answer: await real.ask(testCase) };
    recordings.push(recording);
    const difference = differenceFrom(recording);
    if (difference) console.log(`${++differences}. ${difference}`);
    if (recordings.length % 100 === 0) console.error(`${recordings.length} of ${count} recorded`);
  }
  real.stop();
  writeRecordings(recordings, values.out);
  console.log(`${count - differences} of ${count} placements match real Kubernetes`);
  if (differences > 0) process.exitCode = 1;
}
