// The table of each kind, as the API server lays it out.
import { compareStrings, lookup } from '../../../api/objects.ts';
import type { Kind, ObjectOf, ResourceQuota } from '../../../api/types/index.ts';
import { AGE, type Column, column, NAME } from './column.ts';
import { EVENT_COLUMNS, NODE_COLUMNS, POD_COLUMNS } from './core.ts';
import { ENDPOINT_SLICE_COLUMNS, ENDPOINTS_COLUMNS, SERVICE_COLUMNS } from './network.ts';
import { ROLE_BINDING_COLUMNS } from './rbac.ts';
import {
  CONTROLLER_REVISION_COLUMNS,
  DAEMON_SET_COLUMNS,
  DEPLOYMENT_COLUMNS,
  JOB_COLUMNS,
  REPLICA_SET_COLUMNS,
  STATEFUL_SET_COLUMNS,
} from './workloads.ts';

function quotaUsage({ status: { hard = {}, used } }: ResourceQuota, ofLimits: boolean): string {
  return Object.keys(hard)
    .filter((name) => name.startsWith('limits.') === ofLimits)
    .sort(compareStrings)
    .map((name) => `${name}: ${lookup(used, name) ?? 0}/${hard[name]}`)
    .join(', ');
}

export const COLUMNS: { readonly [K in Kind]: readonly Column<ObjectOf<K>>[] } = {
  ClusterRoleBinding: ROLE_BINDING_COLUMNS,
  ConfigMap: [NAME, column('DATA', ({ data, binaryData }) => Object.keys({ ...data, ...binaryData }).length), AGE],
  ControllerRevision: CONTROLLER_REVISION_COLUMNS,
  DaemonSet: DAEMON_SET_COLUMNS,
  Deployment: DEPLOYMENT_COLUMNS,
  Endpoints: ENDPOINTS_COLUMNS,
  EndpointSlice: ENDPOINT_SLICE_COLUMNS,
  Event: EVENT_COLUMNS,
  Job: JOB_COLUMNS,
  Lease: [NAME, column('HOLDER', ({ spec }) => spec.holderIdentity ?? ''), AGE],
  LimitRange: [NAME, column('CREATED AT', ({ metadata }) => metadata.creationTimestamp)],
  Namespace: [NAME, column('STATUS', ({ status }) => status.phase), AGE],
  Node: NODE_COLUMNS,
  Pod: POD_COLUMNS,
  PodDisruptionBudget: [
    NAME,
    column('MIN AVAILABLE', ({ spec }) => spec.minAvailable ?? 'N/A'),
    column('MAX UNAVAILABLE', ({ spec }) => spec.maxUnavailable ?? 'N/A'),
    column('ALLOWED DISRUPTIONS', ({ status }) => status.disruptionsAllowed),
    AGE,
  ],
  PriorityClass: [
    NAME,
    column('VALUE', ({ value }) => value),
    column('GLOBAL-DEFAULT', ({ globalDefault }) => globalDefault ?? false),
    AGE,
    column('PREEMPTIONPOLICY', ({ preemptionPolicy }) => preemptionPolicy),
  ],
  ReplicaSet: REPLICA_SET_COLUMNS,
  ResourceQuota: [
    NAME,
    column('REQUEST', (quota) => quotaUsage(quota, false)),
    column('LIMIT', (quota) => quotaUsage(quota, true)),
    AGE,
  ],
  RoleBinding: ROLE_BINDING_COLUMNS,
  RuntimeClass: [NAME, column('HANDLER', ({ handler }) => handler), AGE],
  Service: SERVICE_COLUMNS,
  ServiceAccount: [
    NAME,
    column('SECRETS', (account) =>
      'secrets' in account && Array.isArray(account.secrets) ? account.secrets.length : 0,
    ),
    AGE,
  ],
  StatefulSet: STATEFUL_SET_COLUMNS,
};
