// The fields that the engine reads, as they stand after defaulting. Other real fields are checked against
// the generated schema and carried along untyped.
import type { ConfigMap, EndpointSlice, Endpoints, Event, Namespace, Service, ServiceAccount } from './core.ts';
import type { DeepPartial } from './meta.ts';
import type { Lease, Node } from './node.ts';
import type { Pod } from './pod.ts';
import type { LimitRange, PodDisruptionBudget, PriorityClass, ResourceQuota, RuntimeClass } from './policy.ts';
import type { ClusterRoleBinding, RoleBinding } from './rbac.ts';
import type { ControllerRevision, DaemonSet, Deployment, Job, ReplicaSet, StatefulSet } from './workloads.ts';

export type * from './core.ts';
export type * from './meta.ts';
export type * from './node.ts';
export type * from './pod.ts';
export type * from './policy.ts';
export type * from './rbac.ts';
export type * from './workloads.ts';

export type KubeObject =
  | ClusterRoleBinding
  | ConfigMap
  | ControllerRevision
  | DaemonSet
  | Deployment
  | Endpoints
  | EndpointSlice
  | Event
  | Job
  | Lease
  | LimitRange
  | Namespace
  | Node
  | Pod
  | PodDisruptionBudget
  | PriorityClass
  | ReplicaSet
  | ResourceQuota
  | RoleBinding
  | RuntimeClass
  | Service
  | ServiceAccount
  | StatefulSet;

export type Kind = KubeObject['kind'];
export type ObjectOf<K extends Kind> = Extract<KubeObject, { kind: K }>;

/** An object as a client writes it, before the API server fills in the rest. */
export type Draft<K extends Kind> = { kind: K } & DeepPartial<ObjectOf<K>>;
