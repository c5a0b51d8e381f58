import { isConditionTrue } from '#engine/api/conditions.ts';
import { controllerOf, keyOf } from '#engine/api/objects.ts';
import { podLimits, podRequests, resourceAmount } from '#engine/api/pod-resources.ts';
import { isMirrorPod, isReady, isTerminal } from '#engine/api/pods.ts';
import { reservedSpec } from '#engine/api/resize.ts';
import type { Labels, Node, Pod, ResourceList, Taint, Toleration } from '#engine/api/types/index.ts';
import { CONTROL_PLANE_ROLE } from '#engine/api/well-known.ts';
import type { Cluster } from '#engine/cluster/cluster.ts';
import { podStatus } from '#engine/kubectl/printers/pod-status.ts';
import type { PodUsage } from '#engine/kubelet/usage.ts';
import type { Decision } from '#engine/scheduler/decision.ts';
import { isLarge } from './size.ts';

/** CPU in millicores and memory in bytes. */
export interface Resources {
  readonly cpu: number;
  readonly memory: number;
}

export interface MachineView {
  readonly isConnected: boolean;
  readonly isKubeletRunning: boolean;
  /** The names of the files in /etc/kubernetes/manifests. */
  readonly manifests: readonly string[];
}

export interface NodeView {
  readonly name: string;
  readonly labels: Labels;
  readonly taints: readonly Taint[];
  readonly isReady: boolean;
  readonly isCordoned: boolean;
  readonly isControlPlane: boolean;
  readonly allocatable: Resources;
  readonly requested: Resources;
  /** True usage now, the system's own included. */
  readonly usage: Resources;
  readonly hasMemoryPressure: boolean;
  readonly machine?: MachineView;
}

export interface PodView {
  /** `namespace/name`. */
  readonly key: string;
  readonly uid: string;
  readonly name: string;
  readonly namespace: string;
  /** The STATUS column of `kubectl get pods`. */
  readonly status: string;
  readonly isReady: boolean;
  readonly isTerminating: boolean;
  readonly isMirror: boolean;
  readonly node?: string;
  readonly owner?: { readonly kind: string; readonly name: string };
  readonly labels: Labels;
  readonly tolerations: readonly Toleration[];
  readonly requests: Resources;
  /** 0 is no limit. */
  readonly limits: Resources;
  /** True usage now, after throttling. 0 while nothing in it runs. */
  readonly usage: Resources;
  /** Whether it wants more CPU than a limit allows. */
  readonly isThrottled: boolean;
  readonly restarts: number;
  /** The scheduler's latest attempt. A pod that it never saw has none. */
  readonly decision?: Decision;
}

const PROGRAMS = ['etcd', 'kube-apiserver', 'kube-scheduler', 'kube-controller-manager'] as const;
const MANIFESTS = '/etc/kubernetes/manifests/';

/** A cluster as plain data, for drawing. */
export interface ClusterView {
  /** Virtual milliseconds since the Unix epoch. */
  readonly now: number;
  /** By name. */
  readonly nodes: readonly NodeView[];
  /** In order of creation, from every namespace. */
  readonly pods: readonly PodView[];
  readonly running: Readonly<Record<(typeof PROGRAMS)[number], boolean>>;
}

function resources(...lists: (ResourceList | undefined)[]): Resources {
  const sum = (name: string): number => lists.reduce((total, list) => total + resourceAmount(list, name), 0);
  return { cpu: sum('cpu'), memory: sum('memory') };
}

function viewMachine(cluster: Cluster, name: string): MachineView | undefined {
  const machine = cluster.machines.get(name);
  if (!machine) return undefined;
  const paths = Object.keys(machine.files).filter((path) => path.startsWith(MANIFESTS));
  const manifests = paths.map((path) => path.slice(MANIFESTS.length)).sort();
  return { isConnected: machine.isConnected, isKubeletRunning: machine.isKubeletRunning, manifests };
}

function viewNode(cluster: Cluster, node: Node, usage: Resources): NodeView {
  const { name, labels = {} } = node.metadata;
  const pods = cluster.store.podsOnNode(name).filter((pod) => !isTerminal(pod));
  return {
    name,
    labels,
    taints: node.spec.taints ?? [],
    isReady: isConditionTrue(node, 'Ready'),
    isCordoned: node.spec.unschedulable ?? false,
    isControlPlane: Object.hasOwn(labels, CONTROL_PLANE_ROLE),
    allocatable: resources(node.status.allocatable),
    requested: resources(...pods.map((pod) => podRequests(reservedSpec(pod)))),
    usage,
    hasMemoryPressure: isConditionTrue(node, 'MemoryPressure'),
    machine: viewMachine(cluster, name),
  };
}

function viewPod(cluster: Cluster, pod: Pod, usage: PodUsage | undefined, withDecision: boolean): PodView {
  const statuses = [...(pod.status.initContainerStatuses ?? []), ...(pod.status.containerStatuses ?? [])];
  const { name, namespace = '', uid, labels = {}, deletionTimestamp } = pod.metadata;
  const owner = controllerOf(pod);
  return {
    key: keyOf(pod),
    uid,
    name,
    namespace,
    status: podStatus(pod),
    isReady: isReady(pod),
    isTerminating: deletionTimestamp !== undefined,
    isMirror: isMirrorPod(pod),
    node: pod.spec.nodeName || undefined,
    owner: owner && { kind: owner.kind, name: owner.name },
    labels,
    tolerations: pod.spec.tolerations ?? [],
    requests: resources(podRequests(reservedSpec(pod))),
    limits: resources(podLimits(reservedSpec(pod))),
    usage: { cpu: usage?.cpu ?? 0, memory: usage?.memory ?? 0 },
    isThrottled: usage?.isThrottled ?? false,
    restarts: statuses.reduce((sum, { restartCount }) => sum + restartCount, 0),
    decision: withDecision ? cluster.decisionFor(pod) : undefined,
  };
}

/** With `isLight`, a large cluster's decisions are left out: they hold a verdict for each pod on each node. */
export function viewCluster(cluster: Cluster, isLight = false): ClusterView {
  const { sim, store } = cluster;
  const running = PROGRAMS.map((program) => [program, sim.processes.areRunning([program])]);
  const nodes = store.list('Node').map((node) => ({ node, ...cluster.machines.meter.measure(node.metadata.name) }));
  const usageByNode = new Map(nodes.map(({ node, pods }) => [node.metadata.name, pods]));
  const usageOf = (pod: Pod): PodUsage | undefined => usageByNode.get(pod.spec.nodeName ?? '')?.get(keyOf(pod));
  const withDecisions = !(isLight && isLarge(nodes.length, store.all('Pod').size));
  return {
    now: sim.now,
    nodes: nodes.map(({ node, total }) => viewNode(cluster, node, total)),
    pods: [...store.all('Pod').values()].map((pod) => viewPod(cluster, pod, usageOf(pod), withDecisions)),
    running: Object.fromEntries(running),
  };
}
