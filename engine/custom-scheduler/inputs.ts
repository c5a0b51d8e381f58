import { isConditionTrue } from '../api/conditions.ts';
import { podRequests, resourceAmount } from '../api/pod-resources.ts';
import { isTerminal } from '../api/pods.ts';
import { reservedSpec } from '../api/resize.ts';
import { SECOND } from '../api/time.ts';
import type { Labels, Node, Pod, ResourceList } from '../api/types/index.ts';
import { CONTROL_PLANE_ROLE, REPORTED_AT_ANNOTATION } from '../api/well-known.ts';
import type { Store } from '../apiserver/store.ts';

// What a scheduler is shown. Readers write code against these: see docs/writing-a-scheduler.md.

/** Millicores and bytes. */
interface Amounts {
  readonly cpu: number;
  readonly memory: number;
}

export interface PodInput {
  readonly name: string;
  readonly namespace: string;
  readonly labels: Labels;
  readonly annotations: Labels;
  readonly requests: Amounts;
}

export interface NodeInput {
  readonly name: string;
  readonly labels: Labels;
  readonly annotations: Labels;
  readonly ready: boolean;
  readonly unschedulable: boolean;
  readonly allocatable: Amounts;
  readonly requested: Amounts;
  /** Seconds since its last report. */
  readonly reportAge: number | null;
  /** `age` is the seconds since the pod was bound. */
  readonly pods: readonly { readonly name: string; readonly requests: Amounts; readonly age: number }[];
}

function amounts(list: ResourceList | undefined): Amounts {
  return { cpu: resourceAmount(list, 'cpu'), memory: resourceAmount(list, 'memory') };
}

const requestsOf = (pod: Pod): Amounts => amounts(podRequests(reservedSpec(pod)));

/** Timestamps hold whole seconds, so ages do too. */
const secondsSince = (timestamp: string, now: number): number => Math.floor((now - Date.parse(timestamp)) / SECOND);

function boundAt({ status, metadata }: Pod): string {
  const scheduled = status.conditions?.find(({ type }) => type === 'PodScheduled');
  return scheduled?.lastTransitionTime ?? metadata.creationTimestamp;
}

export function podInput(pod: Pod): PodInput {
  const { name, namespace = '', labels = {}, annotations = {} } = pod.metadata;
  return { name, namespace, labels, annotations, requests: requestsOf(pod) };
}

function nodeInput(node: Node, store: Store, now: number): NodeInput {
  const { name, labels = {}, annotations = {} } = node.metadata;
  const pods = store
    .podsOnNode(name)
    .filter((pod) => !isTerminal(pod))
    .map((pod) => ({ name: pod.metadata.name, requests: requestsOf(pod), age: secondsSince(boundAt(pod), now) }));
  const sum = (resource: keyof Amounts): number => pods.reduce((total, { requests }) => total + requests[resource], 0);
  const reportAge = secondsSince(annotations[REPORTED_AT_ANNOTATION] ?? '', now);
  return {
    name,
    labels,
    annotations,
    ready: isConditionTrue(node, 'Ready'),
    unschedulable: node.spec.unschedulable ?? false,
    allocatable: amounts(node.status.allocatable),
    requested: { cpu: sum('cpu'), memory: sum('memory') },
    reportAge: Number.isNaN(reportAge) ? null : reportAge,
    pods,
  };
}

/** Every worker, by name, whatever state it is in. */
export function workerInputs(store: Store, now: number): NodeInput[] {
  return store
    .list('Node')
    .filter(({ metadata }) => !Object.hasOwn(metadata.labels ?? {}, CONTROL_PLANE_ROLE))
    .map((node) => nodeInput(node, store, now));
}
