import type {
  DaemonSet,
  Deployment,
  Draft,
  EndpointPort,
  EndpointSlice,
  Event,
  IntOrString,
  Job,
  Kind,
  KubeObject,
  LimitRangeItem,
  NodeStatus,
  ObjectOf,
  PriorityClass,
  ReplicaSet,
  ResourceQuota,
  RoleBinding,
  RollingUpdate,
  Service,
  ServicePort,
  StatefulSet,
  Subject,
} from '../../api/types/index.ts';
import { undecodable } from '../decode.ts';
import { schemaOf } from '../schema/index.ts';
import { Reader, type ReadOptions } from '../schema/reader.ts';
import { RBAC_GROUP } from '../validation/rbac.ts';
import { KINDS } from './index.ts';
import { POD_DEFAULTS, roundResources, withPodOnlyDefaults } from './pod-defaults.ts';

function defaultRollingUpdate(
  strategy: { type: string; rollingUpdate?: RollingUpdate },
  maxSurge: IntOrString,
  maxUnavailable: IntOrString,
): void {
  strategy.type ??= 'RollingUpdate';
  if (strategy.type !== 'RollingUpdate') return;
  strategy.rollingUpdate = { maxSurge, maxUnavailable, ...strategy.rollingUpdate };
}

function defaultProtocol(port: EndpointPort): void {
  port.protocol ??= 'TCP';
}

/** By Go struct. Each may change the struct it is given, but nothing inside it, which may be shared. */
const DEFAULTS: ReadOptions['defaults'] = {
  ...POD_DEFAULTS,
  ReplicaSetSpec(spec: ReplicaSet['spec']): void {
    spec.replicas ??= 1;
  },
  DeploymentSpec(spec: Deployment['spec']): void {
    spec.replicas ??= 1;
    spec.revisionHistoryLimit ??= 10;
    spec.progressDeadlineSeconds ??= 600;
  },
  DeploymentStrategy: (strategy: Deployment['spec']['strategy']) => defaultRollingUpdate(strategy, '25%', '25%'),
  DaemonSetSpec(spec: DaemonSet['spec']): void {
    spec.revisionHistoryLimit ??= 10;
  },
  DaemonSetUpdateStrategy: (strategy: DaemonSet['spec']['updateStrategy']) => defaultRollingUpdate(strategy, 0, 1),
  StatefulSetSpec(spec: StatefulSet['spec'] & { persistentVolumeClaimRetentionPolicy?: object }): void {
    spec.replicas ??= 1;
    spec.revisionHistoryLimit ??= 10;
    spec.podManagementPolicy ??= 'OrderedReady';
    const given = spec.persistentVolumeClaimRetentionPolicy;
    spec.persistentVolumeClaimRetentionPolicy = { whenDeleted: 'Retain', whenScaled: 'Retain', ...given };
  },
  StatefulSetUpdateStrategy(strategy: StatefulSet['spec']['updateStrategy']): void {
    if (!strategy.type) Object.assign(strategy, { type: 'RollingUpdate', rollingUpdate: strategy.rollingUpdate ?? {} });
    if (strategy.type === 'RollingUpdate') strategy.rollingUpdate &&= { partition: 0, ...strategy.rollingUpdate };
  },
  JobSpec(spec: Job['spec']): void {
    if (spec.parallelism === undefined) spec.completions ??= 1;
    spec.parallelism ??= 1;
    spec.backoffLimit ??= Object.hasOwn(spec, 'backoffLimitPerIndex') ? 2 ** 31 - 1 : 6;
    spec.completionMode ??= 'NonIndexed';
    spec.manualSelector ??= false;
    spec.suspend ??= false;
    spec.podReplacementPolicy ??= Object.hasOwn(spec, 'podFailurePolicy') ? 'Failed' : 'TerminatingOrFailed';
  },
  ServiceSpec(spec: Service['spec'] & { allocateLoadBalancerNodePorts?: boolean }): void {
    spec.type ??= 'ClusterIP';
    spec.sessionAffinity ??= 'None';
    const isExternal = spec.type === 'NodePort' || spec.type === 'LoadBalancer';
    if (isExternal || (spec.type === 'ClusterIP' && spec.externalIPs)) spec.externalTrafficPolicy ??= 'Cluster';
    if (isExternal || spec.type === 'ClusterIP') spec.internalTrafficPolicy ??= 'Cluster';
    if (spec.type === 'LoadBalancer') spec.allocateLoadBalancerNodePorts ??= true;
  },
  ServicePort(port: ServicePort): void {
    defaultProtocol(port);
    port.targetPort ||= port.port;
  },
  EndpointPort: defaultProtocol,
  DiscoveryEndpointPort(port: EndpointPort): void {
    defaultProtocol(port);
    port.name ??= '';
  },
  EndpointSlice(slice: EndpointSlice): void {
    slice.ports ??= null;
    if (!slice.endpoints?.length) slice.endpoints = null;
  },
  Event(event: Event): void {
    event.eventTime ??= null;
    event.firstTimestamp ??= null;
    event.lastTimestamp ??= null;
    event.message ??= '';
    event.reason ??= '';
    event.type ??= 'Normal';
  },
  NodeStatus(status: NodeStatus): void {
    roundResources(status.capacity, status.allocatable);
    if (status.capacity) status.allocatable ??= status.capacity;
  },
  LimitRangeItem(item: LimitRangeItem): void {
    roundResources(item.min, item.max, item.default, item.defaultRequest, item.maxLimitRequestRatio);
    if (item.type !== 'Container') return;
    if (item.max) item.default = { ...item.max, ...item.default };
    if (item.min || item.default) item.defaultRequest = { ...item.min, ...item.default, ...item.defaultRequest };
  },
  ResourceQuotaSpec: (spec: ResourceQuota['spec']) => roundResources(spec.hard),
  RoleRef(role: RoleBinding['roleRef']): void {
    role.apiGroup ||= RBAC_GROUP;
  },
  Subject(subject: Subject): void {
    if (subject.kind === 'User' || subject.kind === 'Group') subject.apiGroup ??= RBAC_GROUP;
  },
  PriorityClass(priorityClass: PriorityClass): void {
    priorityClass.preemptionPolicy ??= 'PreemptLowerPriority';
  },
};

/**
 * A copy of the draft with every default filled in. A `spec` or `status` that the draft shares with `known`, which
 * has its defaults already, is not copied.
 */
export function applyDefaults<K extends Kind>(draft: Draft<K>, known?: { kind: Kind; spec?: object }): ObjectOf<K> {
  const reader = new Reader({ defaults: DEFAULTS });
  const object = reader.read(schemaOf(draft.kind), draft, known) as KubeObject;
  if (reader.error !== undefined) throw undecodable(draft.kind, reader.error);
  object.apiVersion = KINDS[draft.kind].apiVersion;
  if (object.kind === 'Pod' && object.spec !== known?.spec) object.spec = withPodOnlyDefaults(object.spec);
  return object as ObjectOf<K>;
}
