import type { Kind } from '../../api/types/index.ts';

export interface KindNames {
  readonly apiVersion: string;
  readonly plural: string;
  readonly shortNames: readonly string[];
  readonly namespaced: boolean;
  /** Whether `kubectl get all` lists it. */
  readonly inAll?: boolean;
}

export const KINDS: Readonly<Record<Kind, KindNames>> = {
  ConfigMap: { apiVersion: 'v1', plural: 'configmaps', shortNames: ['cm'], namespaced: true },
  Endpoints: { apiVersion: 'v1', plural: 'endpoints', shortNames: ['ep'], namespaced: true },
  Event: { apiVersion: 'v1', plural: 'events', shortNames: ['ev'], namespaced: true },
  LimitRange: { apiVersion: 'v1', plural: 'limitranges', shortNames: ['limits'], namespaced: true },
  Namespace: { apiVersion: 'v1', plural: 'namespaces', shortNames: ['ns'], namespaced: false },
  Node: { apiVersion: 'v1', plural: 'nodes', shortNames: ['no'], namespaced: false },
  Pod: { apiVersion: 'v1', plural: 'pods', shortNames: ['po'], namespaced: true, inAll: true },
  ResourceQuota: { apiVersion: 'v1', plural: 'resourcequotas', shortNames: ['quota'], namespaced: true },
  ServiceAccount: { apiVersion: 'v1', plural: 'serviceaccounts', shortNames: ['sa'], namespaced: true },
  Service: { apiVersion: 'v1', plural: 'services', shortNames: ['svc'], namespaced: true, inAll: true },
  ControllerRevision: { apiVersion: 'apps/v1', plural: 'controllerrevisions', shortNames: [], namespaced: true },
  DaemonSet: { apiVersion: 'apps/v1', plural: 'daemonsets', shortNames: ['ds'], namespaced: true, inAll: true },
  Deployment: { apiVersion: 'apps/v1', plural: 'deployments', shortNames: ['deploy'], namespaced: true, inAll: true },
  ReplicaSet: { apiVersion: 'apps/v1', plural: 'replicasets', shortNames: ['rs'], namespaced: true, inAll: true },
  StatefulSet: { apiVersion: 'apps/v1', plural: 'statefulsets', shortNames: ['sts'], namespaced: true, inAll: true },
  Job: { apiVersion: 'batch/v1', plural: 'jobs', shortNames: [], namespaced: true, inAll: true },
  Lease: { apiVersion: 'coordination.k8s.io/v1', plural: 'leases', shortNames: [], namespaced: true },
  EndpointSlice: { apiVersion: 'discovery.k8s.io/v1', plural: 'endpointslices', shortNames: [], namespaced: true },
  RuntimeClass: { apiVersion: 'node.k8s.io/v1', plural: 'runtimeclasses', shortNames: [], namespaced: false },
  PodDisruptionBudget: {
    apiVersion: 'policy/v1',
    plural: 'poddisruptionbudgets',
    shortNames: ['pdb'],
    namespaced: true,
  },
  ClusterRoleBinding: {
    apiVersion: 'rbac.authorization.k8s.io/v1',
    plural: 'clusterrolebindings',
    shortNames: [],
    namespaced: false,
  },
  RoleBinding: { apiVersion: 'rbac.authorization.k8s.io/v1', plural: 'rolebindings', shortNames: [], namespaced: true },
  PriorityClass: {
    apiVersion: 'scheduling.k8s.io/v1',
    plural: 'priorityclasses',
    shortNames: ['pc'],
    namespaced: false,
  },
};
