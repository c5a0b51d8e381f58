import { hostPorts, portsConflict } from '../api/host-ports.ts';
import { matchesRequiredAffinity } from '../api/node-affinity.ts';
import { lookup } from '../api/objects.ts';
import { podRequests, resourceAmount } from '../api/pod-resources.ts';
import { priorityOf } from '../api/pods.ts';
import { qosClass } from '../api/qos.ts';
import { findUntoleratedTaint, isTolerated } from '../api/taints.ts';
import type { Node, PodSpec, QosClass, ResourceList } from '../api/types/index.ts';
import { MEMORY_PRESSURE_TAINT } from '../api/well-known.ts';
import type { Failure, PodRun } from './runs.ts';

/** A pod is admitted unless it has a `failure`. Admitting a critical pod can cost `victims`. */
export interface Admission {
  readonly failure?: Failure;
  readonly victims?: readonly PodRun[];
}

/** How much of each resource has to be freed. */
type Needs = readonly (readonly [resource: string, amount: number])[];

const CRITICAL_PRIORITY = 2_000_000_000;
const CORE_RESOURCES = ['pods', 'cpu', 'memory', 'ephemeral-storage'];

// Each admission adds up the requests of every pod on the node.
const requestsBySpec = new WeakMap<PodSpec, ResourceList>();

function requestsOf({ pod: { spec } }: PodRun): ResourceList {
  const requests = requestsBySpec.get(spec) ?? { ...podRequests(spec), pods: '1' };
  requestsBySpec.set(spec, requests);
  return requests;
}

function total(runs: readonly PodRun[], resource: string): number {
  return runs.reduce((sum, run) => sum + resourceAmount(requestsOf(run), resource), 0);
}

export function isCritical(run: PodRun): boolean {
  return run.file !== undefined || priorityOf(run.pod) >= CRITICAL_PRIORITY;
}

function findShortages(run: PodRun, others: readonly PodRun[], { status: { allocatable } }: Node) {
  // An extended resource that the node does not advertise at all is not the kubelet's to count.
  const extra = Object.keys(requestsOf(run)).filter((name) => !name.includes('/') || lookup(allocatable, name));
  return [...new Set([...CORE_RESOURCES, ...extra])].flatMap((resource) => {
    const requested = total([run], resource);
    if (requested === 0) return [];
    const [used, capacity] = [total(others, resource), resourceAmount(allocatable, resource)];
    return requested + used > capacity ? { resource, requested, used, capacity } : [];
  });
}

function failedPredicate({ pod: { spec }, file }: PodRun, others: readonly PodRun[], node: Node): Failure | undefined {
  const failed = (reason: string, problem: string): Failure => ({
    reason,
    message: `Predicate ${reason} failed: ${problem}`,
  });
  if (!matchesRequiredAffinity(spec, node))
    return failed('NodeAffinity', "node(s) didn't match Pod's node affinity/selector");
  const isTaken = hostPorts(spec).some((port) =>
    others.some(({ pod }) => hostPorts(pod.spec).some((held) => portsConflict(port, held))),
  );
  if (isTaken) return failed('NodePorts', "node(s) didn't have free ports for the requested pod ports");
  if (file === undefined && findUntoleratedTaint(node.spec.taints, spec.tolerations, ['NoExecute'])) {
    return failed('TaintToleration', "node(s) had taints that the pod didn't tolerate");
  }
  return undefined;
}

function remaining(needs: Needs, freed: readonly PodRun[]): Needs {
  return needs.map(([name, amount]) => [name, amount - total(freed, name)] as const).filter(([, amount]) => amount > 0);
}

/** Takes the pod that comes closest to meeting what is still needed, the smaller on a tie, until nothing is. */
function takeClosest(candidates: readonly PodRun[], needs: Needs): PodRun[] {
  const taken: PodRun[] = [];
  const left = [...candidates];
  for (let open = needs; open.length > 0 && left.length > 0; open = remaining(needs, taken)) {
    const distance = (run: PodRun): number =>
      open.reduce((sum, [name, amount]) => sum + (Math.max(0, amount - total([run], name)) / amount) ** 2, 0);
    const bySize = (a: PodRun, b: PodRun, name: string): number => total([a], name) - total([b], name);
    left.sort((a, b) => distance(a) - distance(b) || bySize(a, b, 'memory') || bySize(a, b, 'cpu'));
    taken.push(...left.splice(0, 1));
  }
  return taken;
}

/** A class gives up pods only for what the classes below it cannot free. */
function preempt(run: PodRun, others: readonly PodRun[], needs: Needs): Admission {
  const candidates = others.filter(
    (other) =>
      !isCritical(other) || priorityOf(other.pod) < (other.pod.spec.priority === undefined ? 0 : priorityOf(run.pod)),
  );
  const unmet = remaining(needs, candidates);
  if (unmet.length > 0) {
    const list = unmet.map(([name, amount]) => `(res: ${name}, q: ${amount}), `).join('');
    const message = `Unexpected error while attempting to recover from admission failure: preemption: error finding a set of pods to preempt: no set of running pods found to reclaim resources: [${list}]`;
    return { failure: { reason: 'UnexpectedAdmissionError', message } };
  }
  const inClass = (qos: QosClass): PodRun[] => candidates.filter(({ pod }) => qosClass(pod.spec) === qos);
  const guaranteed = takeClosest(
    inClass('Guaranteed'),
    remaining(needs, [...inClass('BestEffort'), ...inClass('Burstable')]),
  );
  const burstable = takeClosest(inClass('Burstable'), remaining(needs, [...inClass('BestEffort'), ...guaranteed]));
  const bestEffort = takeClosest(inClass('BestEffort'), remaining(needs, [...burstable, ...guaranteed]));
  return { victims: [...bestEffort, ...burstable, ...guaranteed] };
}

/** Why a node under memory pressure turns a pod away, if it does. */
export function pressureFailure(run: PodRun): Failure | undefined {
  const { spec } = run.pod;
  if (isCritical(run) || qosClass(spec) !== 'BestEffort') return undefined;
  if (isTolerated({ key: MEMORY_PRESSURE_TAINT, effect: 'NoSchedule' }, spec.tolerations)) return undefined;
  return { reason: 'Evicted', message: 'The node had condition: [MemoryPressure]. ' };
}

/** The kubelet's own check of a pod against its node and the `others` on it, whoever chose that node. */
export function admit(run: PodRun, others: readonly PodRun[], node: Node): Admission {
  const shortages = findShortages(run, others, node);
  const [first] = shortages;
  if (first && !isCritical(run)) {
    const { resource, requested, used, capacity } = first;
    const message = `Node didn't have enough resource: ${resource}, requested: ${requested}, used: ${used}, capacity: ${capacity}`;
    return { failure: { reason: `OutOf${resource}`, message } };
  }
  const failure = failedPredicate(run, others, node);
  if (failure || !first) return { failure };
  const needs = shortages.map(
    ({ resource, requested, used, capacity }) => [resource, requested + used - capacity] as const,
  );
  return preempt(run, others, needs);
}
