import type { Measures } from '#engine/race/measures.ts';
import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const pods = (count: number): string => `${count} ${count === 1 ? 'pod' : 'pods'}`;

const en = {
  title: 'A race of four schedulers',
  workload: 'Workload',
  workloads: {
    steady: 'Steady',
    burst: 'Burst',
    'wrong-requests': 'Wrong requests',
    'node-failure': 'Node fails',
    'broken-metrics': 'Broken metrics',
  },
  stories: {
    steady: 'One pod arrives between each report and the next, and uses a little less than it requests.',
    burst: 'Twelve pods arrive between two reports, and their memory then creeps up past their requests.',
    'wrong-requests': 'Every pod requests the same. One in three uses four or five times that, and the rest a fifth.',
    'node-failure': 'Pods keep arriving after node03 is cut off. Its last report stays on the Node.',
    'broken-metrics': 'The report of node02 is stuck at "10.0" for CPU and "NaN" for memory: a sum of 110.',
  },
  entry: 'Challenger',
  names: {
    'count-placed': 'Count placed',
    'skip-unhealthy': 'Skip unhealthy',
    'weighted-random': 'Weighted random',
    mine: 'Mine',
    'least-usage': 'Usage rule',
    default: 'Default',
    'bin-packing': 'Bin packing',
  },
  resource: 'Plot',
  resources: { memory: 'Memory', cpu: 'CPU' },
  reseed: 'Next seed',
  again: 'Race my new code',
  rerun: 'Race again',
  code: (name: string) => `The code that raced: ${name}`,
  axes: (resource: string) => `${resource} in use on each worker, as a percentage of allocatable.`,
  minutes: (count: number) => (count === 0 ? '0' : `${count} min`),
  placed: 'Pods given to each worker',
  pods: 'pods',
  losses: { evicted: 'Evicted', 'oom-killed': 'OOM killed', 'never-ran': 'Bound, but never ran' },
  fails: (node: string) => `${node} fails`,
  trace: (node: string, count: number, peak: number, last: number) =>
    `${node} was given ${pods(count)}, peaked at ${peak}% and ended at ${last}%.`,
  results: 'Results',
  columns: {
    gap: 'Usage gap',
    wait: 'Mean wait',
    neverRan: 'Never ran',
    evicted: 'Evicted',
    oomKilled: 'OOM killed',
    nodesUsed: 'Nodes used',
  },
  units: { gap: ' pts', wait: ' s' },
  method: 'How each figure is measured',
  definitions: {
    gap: 'Balance: the busiest worker’s percentage less the idlest’s, for the plotted resource, averaged over the race. A failed worker is left out. A scheduler that places nothing scores 0, and bin packing wants a wide gap.',
    wait: 'From a pod’s creation until it first runs. One that never runs counts until the race ends.',
    neverRan: 'Pods left Pending, refused by the kubelet, or bound to a worker that could not hear of them.',
    evicted:
      'Pods that ran, and were evicted by a kubelet short of memory, or from a failed worker. Nothing replaces them.',
    oomKilled: 'Pods that the kernel killed at least once, because their worker ran out of memory.',
    nodesUsed: 'Workers that were given at least one pod.',
  },
  setting:
    'Each scheduler has its own copy of one simulated cluster, whose workers report every 30 seconds. The workloads are made up to show one effect each, so this is no benchmark.',
  running: 'Racing…',
  heading: (workload: string, seed: number) => `${workload}, seed ${seed}.`,
  outcome: (name: string, most: number, { evicted, neverRan }: Measures) =>
    `${name} gave ${pods(most)} to its fullest worker, with ${evicted} evicted and ${neverRan} that never ran.`,
  fault: (name: string, message: string) => `${name} could not place a pod: ${message}`,
  failed: (message: string) => `The race did not finish: ${message}. The one before it is still shown.`,
};

export const strings = { en, ko, ja };
export type Words = typeof en;
