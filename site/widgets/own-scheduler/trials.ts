import type { NodeInput, PodInput } from '#engine/custom-scheduler/inputs.ts';
import { judgeByCode } from '#engine/custom-scheduler/judge-code.ts';
import { leastUsage } from '#engine/custom-scheduler/least-usage.ts';
import type { Sandbox } from '#engine/custom-scheduler/sandbox.ts';
import type { Fault } from '#engine/scheduler/decision.ts';
import type { Check } from './checks.ts';

/** What each worker reports, as `cpu/memory`. */
type Figures = readonly string[];

/** The clusters that each check tries. The built-in rule says what is right in them. */
const CASES: Readonly<Record<Check, readonly Figures[]>> = {
  lowest: [
    ['70/60', '30/30', '10/80'],
    ['80/5', '5/80', '40.5/40'],
    ['9/8', '50/60', '10/20'],
  ],
  one: [['70/60']],
  none: [[]],
  broken: [
    ['12%/10', '40/40'],
    ['/10', '40/40'],
    ['10/NaN', '40/40'],
  ],
  notExcluded: [['70/60', '12%/10']],
};

/** The first cluster in which the code and the rule part. */
export interface Miss {
  readonly figures: Figures;
  readonly wanted?: string;
  /** More than one is a tie. */
  readonly picked: readonly string[];
  readonly fault?: Fault;
}

export type Misses = Partial<Record<Check, Miss>>;

const NOTHING = { cpu: 0, memory: 0 };
const POD: PodInput = { name: 'test', namespace: 'default', labels: {}, annotations: {}, requests: NOTHING };

function worker(figure: string, index: number): NodeInput {
  const [cpu = '', memory = ''] = figure.split('/');
  return {
    name: `node0${index + 1}`,
    labels: {},
    annotations: { 'schedlab.dev/cpu-percent': cpu, 'schedlab.dev/memory-percent': memory },
    ready: true,
    unschedulable: false,
    allocatable: { cpu: 4000, memory: 8 * 2 ** 30 },
    requested: NOTHING,
    reportAge: 0,
    pods: [],
  };
}

export function tryCode(sandbox: Sandbox, code: string): Misses {
  const misses: Misses = {};
  // As in the cluster, code that ran away is not run again.
  let runaway: Miss | undefined;
  function missIn(figures: Figures): Miss | undefined {
    const workers = figures.map(worker);
    const [wanted] = leastUsage(workers).best;
    const { best, fault } = judgeByCode(sandbox, code, { pod: POD, workers, seed: 1 });
    if (!fault && best.length <= 1 && best[0] === wanted) return undefined;
    const miss = { figures, wanted, picked: best, fault };
    if (fault?.isRunaway) runaway = miss;
    return miss;
  }
  for (const [check, cases] of Object.entries(CASES) as [Check, Figures[]][]) {
    for (const figures of cases) misses[check] ??= runaway ?? missIn(figures);
  }
  return misses;
}
