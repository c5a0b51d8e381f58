// Races a reader's scheduler against three others, each on its own fork of one cluster.
import { type Log, play, SAMPLE_INTERVAL, type Trace } from './lane.ts';
import { type Measures, measure } from './measures.ts';
import { createTrack, type Entrant, enter, RIVALS } from './track.ts';
import { DURATION, type Workload, type WorkloadName, workloadOf } from './workloads.ts';

export interface RaceRequest {
  readonly workload: WorkloadName;
  readonly seed: number;
  readonly code: string;
}

export interface Lane extends Pick<Log, 'losses' | 'fault'> {
  readonly id: 'code' | (typeof RIVALS)[number];
  /** `pods` is how many were bound to the worker. */
  readonly traces: readonly (Trace & { readonly pods: number })[];
  readonly measures: Measures;
}

export interface RaceResult extends Pick<Workload, 'failure' | 'broken'> {
  readonly duration: number;
  readonly sampleInterval: number;
  /** The reader's code comes first. */
  readonly lanes: readonly Lane[];
}

export async function race({ workload: name, seed, code }: RaceRequest): Promise<RaceResult> {
  const workload = workloadOf(name, seed);
  const track = createTrack(workload, seed);
  const entrants: Entrant[] = [{ code }, ...RIVALS];
  const lanes: Lane[] = [];
  for (const entrant of entrants) {
    const cluster = track.fork();
    const log = play(cluster, await enter(cluster, entrant), workload);
    lanes.push({
      id: typeof entrant === 'string' ? entrant : 'code',
      traces: log.traces.map((trace) => ({
        ...trace,
        pods: log.lives.filter(({ node }) => node === trace.node).length,
      })),
      losses: log.losses,
      fault: log.fault,
      measures: measure(log, workload),
    });
  }
  const { failure, broken } = workload;
  return { duration: DURATION, sampleInterval: SAMPLE_INTERVAL, failure, broken, lanes };
}
