// What every scheduler in a race is given: the same pods at the same instants, and the same trouble.
import { hash } from '../sim/random.ts';

export const WORKLOADS = ['steady', 'burst', 'wrong-requests', 'node-failure', 'broken-metrics'] as const;
export type WorkloadName = (typeof WORKLOADS)[number];

export const WORKERS = ['node01', 'node02', 'node03'] as const;
/** In seconds, like every time in a race. It outlasts the five minutes that pods tolerate a lost node. */
export const DURATION = 600;
export const REPORT_INTERVAL = 30;

export interface Arrival {
  readonly at: number;
  readonly requests: { readonly cpu: string; readonly memory: string };
  /** The value of the pod's usage annotation. */
  readonly usage: string;
}

export interface Workload {
  readonly arrivals: readonly Arrival[];
  /** A worker that is cut off from the network, for good. */
  readonly failure?: { readonly node: string; readonly at: number };
  /** A worker whose report is stuck at these figures. */
  readonly broken?: { readonly node: string; readonly cpu: string; readonly memory: string };
}

/** A whole number from `low` to `high`, fixed by the seed and the purpose. */
type Draw = (purpose: string, low: number, high: number) => number;

const series = (count: number, arrival: (index: number) => Arrival): Arrival[] =>
  Array.from({ length: count }, (_, index) => arrival(index));

/** Pods that use nine tenths of their requests, which leaves a full worker room for its own programs. */
function honestPods(draw: Draw, count: number, period: number, millicores: number): Arrival[] {
  return series(count, (index) => {
    const size = Math.round((millicores * draw(`size ${index}`, 80, 120)) / 100);
    const requests = { cpu: `${size}m`, memory: `${2 * size}Mi` };
    const at = index * period + draw(`time ${index}`, 5, 15);
    const used = Math.round(0.9 * size);
    return { at, requests, usage: `cpu=${used}m,memory=${2 * used}Mi` };
  });
}

const BUILDERS: Readonly<Record<WorkloadName, (draw: Draw) => Workload>> = {
  steady: (draw) => ({ arrivals: honestPods(draw, 16, REPORT_INTERVAL, 350) }),
  // All between two reports. Their requests fit on one worker, so its kubelet admits the whole herd.
  burst: (draw) => ({
    arrivals: series(12, (index) => ({
      at: 95 + index,
      requests: { cpu: '300m', memory: '600Mi' },
      usage: `cpu=${draw(`cpu ${index}`, 260, 320)}m,memory=${draw(`memory ${index}`, 440, 520)}Mi+30Mi/m`,
    })),
  }),
  // One pod in every three is heavy, and nothing in its spec says which.
  'wrong-requests': (draw) => ({
    arrivals: series(18, (index) => {
      const isHeavy = index % 3 === draw(`heavy ${Math.floor(index / 3)}`, 0, 2);
      return {
        at: index * REPORT_INTERVAL + draw(`time ${index}`, 5, 15),
        requests: { cpu: '200m', memory: '400Mi' },
        usage: isHeavy ? 'cpu=1000m,memory=1500Mi+90Mi/m' : 'cpu=40m,memory=80Mi',
      };
    }),
  }),
  'node-failure': (draw) => ({
    arrivals: honestPods(draw, 18, REPORT_INTERVAL, 300),
    failure: { node: 'node03', at: 110 },
  }),
  'broken-metrics': (draw) => ({
    arrivals: honestPods(draw, 26, 20, 380),
    broken: { node: 'node02', cpu: '10.0', memory: 'NaN' },
  }),
};

export function workloadOf(name: WorkloadName, seed: number): Workload {
  return BUILDERS[name]((purpose, low, high) => low + (hash(seed, `${name} ${purpose}`) % (high - low + 1)));
}
