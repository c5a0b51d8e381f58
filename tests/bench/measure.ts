import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { manifestOf, type Workload } from './workload.ts';

export function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const CREATE = 'kubectl create -f workload.json > /dev/null';

export function countPods(phase: 'Running' | 'Pending'): string {
  return `sleep 60; kubectl get pods --field-selector status.phase=${phase} --no-headers | wc -l`;
}

export interface SimRun {
  /** What `workload.json` holds. */
  readonly workload: Workload;
  /** A dump to start from, in place of the empty cluster. */
  readonly dump?: string;
  readonly script?: string;
  /** What the script must print, since a fast wrong answer is no result. */
  readonly expected?: RegExp;
  readonly launcher?: 'npm' | 'node';
}

const REPORT_MEMORY = `data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`;
const LAUNCHERS = {
  npm: ['npm', '--prefix', resolve(), 'run', '-s', 'sim', '--'],
  node: [process.execPath, '--import', REPORT_MEMORY, resolve('scripts/sim.js')],
} as const;

/** Times a fresh `sim` process from start to exit. Only the `node` launcher can tell its peak memory. */
export function runSim(run: SimRun): { seconds: number; megabytes: number } {
  const { workload, launcher = 'node', script = `${CREATE}; ${countPods('Running')}` } = run;
  const { expected = new RegExp(`^${workload.pods}\n$`) } = run;
  const [program, ...args] = LAUNCHERS[launcher];
  const cwd = mkdtempSync(join(tmpdir(), 'schedlab-bench-'));
  try {
    writeFileSync(join(cwd, 'workload.json'), manifestOf(workload));
    if (run.dump) writeFileSync(join(cwd, 'dump'), run.dump);
    const source = run.dump ? ['--import', 'dump'] : ['--cluster', 'empty'];
    const start = performance.now();
    const { stdout, stderr } = spawnSync(program, [...args, ...source, '-c', script], {
      cwd,
      encoding: 'utf8',
    });
    const seconds = (performance.now() - start) / 1000;
    if (!expected.test(stdout)) throw new Error(`\`${script}\` did not print ${expected}:\n${stdout}${stderr}`);
    return { seconds, megabytes: (Number(/(\d+)\n$/.exec(stderr)?.[1]) * 1024) / 1e6 };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
