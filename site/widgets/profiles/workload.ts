import type { Command } from '../kit/index.ts';
import type { Workload } from './choices.ts';

/** Keeps the workload's names apart from whatever the reader creates in the terminal. */
export const NAMESPACE = 'comparison';
const SMALL_PODS = 8;

export interface Arrival {
  /** Millicores. */
  readonly cpu: number;
  /** Makes one more pod appear. */
  readonly command: Command;
}

/** Memory is in the nodes' own proportion to CPU, so that one figure tells a pod's size. */
function spec(cpus: number): object {
  return {
    containers: [{ name: 'app', image: 'nginx', resources: { requests: { cpu: cpus, memory: `${2 * cpus}Gi` } } }],
  };
}

function apply(cpus: number, object: object): Arrival {
  return { cpu: cpus * 1000, command: { args: `kubectl apply -n ${NAMESPACE} -f -`, stdin: JSON.stringify(object) } };
}

function pod(name: string, cpus: number): Arrival {
  return apply(cpus, { apiVersion: 'v1', kind: 'Pod', metadata: { name }, spec: spec(cpus) });
}

function replica(replicas: number): Arrival {
  const labels = { app: 'web' };
  return apply(1, {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name: 'web' },
    spec: { replicas, selector: { matchLabels: labels }, template: { metadata: { labels }, spec: spec(1) } },
  });
}

/** Small pods one by one, and then a large one. */
export function arrivalsOf(workload: Workload): Arrival[] {
  const small = (count: number): Arrival => (workload === 'replicas' ? replica(count) : pod(`pod-${count}`, 1));
  return [...Array.from({ length: SMALL_PODS }, (_, index) => small(index + 1)), pod('large', 3)];
}
