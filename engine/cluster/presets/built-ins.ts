import type { Draft, Labels } from '../../api/types/index.ts';
import { CONTROL_PLANE_ROLE, NODE_LEASE_NAMESPACE, ZONE_LABEL } from '../../api/well-known.ts';
import { builtInLabels } from '../../kubelet/node-status.ts';
import type { Cluster } from '../cluster.ts';

const NAMESPACES = ['default', NODE_LEASE_NAMESPACE, 'kube-public', 'kube-system'];
const PRIORITY_CLASSES = [
  {
    name: 'system-node-critical',
    value: 2_000_001_000,
    description: 'Used for system critical pods that must not be moved from their current node.',
  },
  {
    name: 'system-cluster-critical',
    value: 2_000_000_000,
    description:
      'Used for system critical pods that must run in the cluster, but can be moved to another node if necessary.',
  },
];

/** What a real API server creates when it first starts. */
export function createBuiltIns({ api }: Cluster): void {
  for (const name of NAMESPACES) api.create({ kind: 'Namespace', metadata: { name } });
  for (const { name, ...fields } of PRIORITY_CLASSES)
    api.create({ kind: 'PriorityClass', metadata: { name }, ...fields });
  api.create({
    kind: 'Service',
    metadata: { name: 'kubernetes', namespace: 'default', labels: { component: 'apiserver', provider: 'kubernetes' } },
    spec: {
      type: 'ClusterIP',
      clusterIP: '10.96.0.1',
      ports: [{ name: 'https', port: 443, protocol: 'TCP', targetPort: 6443 }],
    },
  });
}

/** An API server inside the cluster lists its own address behind the `kubernetes` Service. */
export function publishApiEndpoint({ api }: Cluster, ip: string): void {
  const metadata = { name: 'kubernetes', namespace: 'default' };
  const ports = [{ name: 'https', port: 6443, protocol: 'TCP' }];
  api.create({
    kind: 'Endpoints',
    metadata: { ...metadata, labels: { 'endpointslice.kubernetes.io/skip-mirror': 'true' } },
    subsets: [{ addresses: [{ ip }], ports }],
  });
  api.create({
    kind: 'EndpointSlice',
    metadata: { ...metadata, labels: { 'kubernetes.io/service-name': 'kubernetes' } },
    addressType: 'IPv4',
    endpoints: [{ addresses: [ip], conditions: { ready: true } }],
    ports,
  });
}

function node(name: string, labels: Labels, spec: Draft<'Node'>['spec'] = {}): Draft<'Node'> {
  const capacity = { cpu: '4', memory: '8Gi', pods: '110' };
  return {
    kind: 'Node',
    metadata: {
      name,
      labels: { ...builtInLabels(name), ...labels },
      annotations: { 'node.alpha.kubernetes.io/ttl': '0' },
    },
    spec,
    status: { capacity, allocatable: capacity },
  };
}

export function createControlPlaneNode({ api }: Cluster, name: string): void {
  api.create(node(name, { [CONTROL_PLANE_ROLE]: '' }, { taints: [{ key: CONTROL_PLANE_ROLE, effect: 'NoSchedule' }] }));
}

export function workerNode(name: string, zone: string): Draft<'Node'> {
  return node(name, { [ZONE_LABEL]: zone });
}

/** One in zone `a` and one in zone `b`. */
export function createWorkers({ api }: Cluster, [first, second]: readonly [string, string]): void {
  api.create(workerNode(first, 'a'));
  api.create(workerNode(second, 'b'));
}
