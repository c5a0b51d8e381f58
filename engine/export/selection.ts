import { controllerOf } from '../api/objects.ts';
import { isMirrorPod, isTerminal } from '../api/pods.ts';
import type { Kind, KubeObject } from '../api/types/index.ts';
import { NODE_LEASE_NAMESPACE } from '../api/well-known.ts';
import { codeIn } from '../custom-scheduler/source.ts';

/** In the order to apply them. Pods that have a node come before the limits and quotas, which may be newer than they. */
const ORDER: readonly (Kind | 'PendingPod')[] = [
  'Namespace',
  'PriorityClass',
  'RuntimeClass',
  'ServiceAccount',
  'ClusterRoleBinding',
  'RoleBinding',
  'ConfigMap',
  'Pod',
  'LimitRange',
  'ResourceQuota',
  'Service',
  'PodDisruptionBudget',
  'DaemonSet',
  'StatefulSet',
  'Deployment',
  'ReplicaSet',
  'Job',
  'PendingPod',
];

export const SYSTEM_NAMESPACES: readonly string[] = [
  'kube-system',
  'kube-public',
  NODE_LEASE_NAMESPACE,
  'local-path-storage',
];
const ADD_ONS = ['coredns', 'kube-dns', 'kube-proxy'];

const rankOf = (object: KubeObject): number =>
  ORDER.indexOf(object.kind === 'Pod' && !object.spec.nodeName ? 'PendingPod' : object.kind);

/** Whether a new kind cluster has one of its own. */
function isBuiltIn({ kind, metadata: { name, namespace, labels = {} } }: KubeObject): boolean {
  if (namespace === 'kube-system' && ADD_ONS.includes(name)) return true;
  switch (kind) {
    case 'Namespace':
      return ['default', ...SYSTEM_NAMESPACES].includes(name) && Object.keys(labels).length <= 1;
    case 'PriorityClass':
      return name.startsWith('system-');
    case 'ClusterRoleBinding':
    case 'RoleBinding':
      return /^(system|kubeadm):/.test(name) || name === 'cluster-admin';
    case 'ServiceAccount':
      return name === 'default';
    case 'ConfigMap':
      return name === 'kube-root-ca.crt';
    case 'Service':
      return namespace === 'default' && name === 'kubernetes';
    default:
      return false;
  }
}

/** What somebody wrote, and no controller would make again. An object whose owner is missing stands for itself. */
export function selectObjects(objects: readonly KubeObject[]): KubeObject[] {
  const uids = new Set(objects.map(({ metadata }) => metadata.uid));
  const isWanted = (object: KubeObject): boolean => {
    const owner = controllerOf(object);
    if (rankOf(object) < 0 || object.metadata.deletionTimestamp || (owner && uids.has(owner.uid))) return false;
    if (object.kind === 'Pod' && (isMirrorPod(object) || isTerminal(object))) return false;
    return !isBuiltIn(object) && !(object.kind === 'ConfigMap' && codeIn(object) !== undefined);
  };
  return objects.filter(isWanted).sort((a, b) => rankOf(a) - rankOf(b));
}
