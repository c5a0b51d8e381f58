import type { Kind, KubeObject, ObjectOf } from '../../api/types/index.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { describeConfigMap, describeServiceAccount } from './config.ts';
import { describeEvents, eventsAbout } from './events.ts';
import { describeFields } from './generic.ts';
import { type Describer, render } from './lines.ts';
import { describeEndpointSlice, describeEndpoints, describeService } from './networking.ts';
import { describeNode } from './node.ts';
import { describePod } from './pod.ts';
import {
  describeDisruptionBudget,
  describeLimitRange,
  describeNamespace,
  describePriorityClass,
  describeResourceQuota,
} from './policy.ts';
import { describeRoleBinding } from './rbac.ts';
import {
  describeDaemonSet,
  describeDeployment,
  describeJob,
  describeReplicaSet,
  describeStatefulSet,
} from './workloads.ts';

const DESCRIBERS: { [K in Kind]: Describer<ObjectOf<K>> } = {
  ClusterRoleBinding: describeRoleBinding,
  ConfigMap: describeConfigMap,
  ControllerRevision: describeFields,
  DaemonSet: describeDaemonSet,
  Deployment: describeDeployment,
  Endpoints: describeEndpoints,
  EndpointSlice: describeEndpointSlice,
  Event: describeFields,
  Job: describeJob,
  Lease: describeFields,
  LimitRange: describeLimitRange,
  Namespace: describeNamespace,
  Node: describeNode,
  Pod: describePod,
  PodDisruptionBudget: describeDisruptionBudget,
  PriorityClass: describePriorityClass,
  ReplicaSet: describeReplicaSet,
  ResourceQuota: describeResourceQuota,
  RoleBinding: describeRoleBinding,
  RuntimeClass: describeFields,
  Service: describeService,
  ServiceAccount: describeServiceAccount,
  StatefulSet: describeStatefulSet,
};

const KINDS_WITHOUT_EVENTS: readonly Kind[] = [
  'ClusterRoleBinding',
  'LimitRange',
  'Namespace',
  'ResourceQuota',
  'RoleBinding',
];

/** What `kubectl describe` prints for one object. */
export function describeObject(object: KubeObject, cluster: Cluster, showEvents = true): string {
  const describer = DESCRIBERS[object.kind] as Describer<KubeObject>;
  const hasEvents = showEvents && !KINDS_WITHOUT_EVENTS.includes(object.kind);
  return render([
    describer(object, cluster),
    hasEvents && describeEvents(eventsAbout(object, cluster), cluster.sim.now),
  ]);
}
