import { workerInputs } from '#engine/custom-scheduler/inputs.ts';
import { loadSandbox } from '#engine/custom-scheduler/load.ts';
import { codeIn, SCHEDULER_NAMESPACE } from '#engine/custom-scheduler/source.ts';
import type { Inspection } from '../kit/index.ts';
import { SCHEDULER } from './checks.ts';
import { type Misses, tryCode } from './trials.ts';

/** A worker's last report, word for word. */
export interface WorkerReport {
  readonly name: string;
  readonly cpu?: string;
  readonly memory?: string;
  readonly age: number | null;
  readonly isReporting: boolean;
  /** How many of its pods were bound after the report. */
  readonly newPods: number;
}

interface Deployed {
  readonly code: string;
  readonly misses: Misses;
}

export interface Report {
  readonly workers: readonly WorkerReport[];
  readonly deployed?: Deployed;
}

/** This runs on every tick of the clock, and the checks depend on the code alone. */
let tried: Deployed | undefined;

export async function inspect({ cluster: { store, sim } }: Inspection): Promise<Report> {
  const workers = workerInputs(store, sim.now).map(({ name, annotations, reportAge, pods }) => ({
    name,
    cpu: annotations['schedlab.dev/cpu-percent'],
    memory: annotations['schedlab.dev/memory-percent'],
    age: reportAge,
    isReporting: 'schedlab.dev/report-interval' in annotations,
    newPods: pods.filter(({ age }) => age < (reportAge ?? 0)).length,
  }));
  const code = codeIn(store.get('ConfigMap', SCHEDULER, SCHEDULER_NAMESPACE));
  if (code === undefined) return { workers };
  if (tried?.code !== code) tried = { code, misses: tryCode(await loadSandbox(), code) };
  return { workers, deployed: tried };
}
