import { nodeRoles } from '../../api/nodes.ts';
import { lookup } from '../../api/objects.ts';
import { addResources, podLimits, podRequests, resourceAmount } from '../../api/pod-resources.ts';
import { isTerminal } from '../../api/pods.ts';
import { reservedSpec } from '../../api/resize.ts';
import { formatTaint } from '../../api/taints.ts';
import type { Condition, Node, ResourceList } from '../../api/types/index.ts';
import { NODE_LEASE_NAMESPACE } from '../../api/well-known.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { age } from '../printers/age.ts';
import {
  identity,
  indent,
  type Lines,
  labelsAndAnnotations,
  longTime,
  multiline,
  optional,
  resourceList,
  section,
  sortedBy,
  table,
} from './lines.ts';

const STANDARD_RESOURCES = ['cpu', 'memory', 'ephemeral-storage'];
const SYSTEM_INFO = {
  machineID: 'Machine ID',
  systemUUID: 'System UUID',
  bootID: 'Boot ID',
  kernelVersion: 'Kernel Version',
  osImage: 'OS Image',
  operatingSystem: 'Operating System',
  architecture: 'Architecture',
  containerRuntimeVersion: 'Container Runtime Version',
  kubeletVersion: 'Kubelet Version',
  kubeProxyVersion: 'Kube-Proxy Version',
};

function describeLease({ metadata: { name } }: Node, { store, heartbeats }: Cluster): Lines {
  const lease = store.get('Lease', name, NODE_LEASE_NAMESPACE);
  if (!lease) return `Lease:\tFailed to get lease: leases.coordination.k8s.io "${name}" not found`;
  const { holderIdentity = '<unset>', renewTime } = heartbeats.present(lease).spec;
  return section(
    'Lease',
    `HolderIdentity:\t${holderIdentity}`,
    'AcquireTime:\t<unset>',
    `RenewTime:\t${renewTime ? longTime(renewTime) : '<unset>'}`,
  );
}

function describeConditions(conditions: Condition[] = []): Lines {
  const rows = conditions.map(({ type, status, lastHeartbeatTime, lastTransitionTime, reason = '', message = '' }) =>
    [type, status, longTime(lastHeartbeatTime), longTime(lastTransitionTime), reason, message].join(' \t'),
  );
  const header = 'Type\tStatus\tLastHeartbeatTime\tLastTransitionTime\tReason\tMessage';
  return rows.length > 0 && section('Conditions', table(header, rows));
}

function describeAllocation({ metadata, status }: Node, { store, sim }: Cluster): Lines {
  const allocatable = status.allocatable ?? status.capacity ?? {};
  const amount = (list: ResourceList, name: string): string => lookup(list, name) ?? '0';
  const share = (list: ResourceList, name: string): string => {
    const whole = resourceAmount(allocatable, name);
    return `${amount(list, name)} (${whole && Math.trunc((resourceAmount(list, name) / whole) * 100)}%)`;
  };
  const pods = store
    .podsOnNode(metadata.name)
    .filter((pod) => !isTerminal(pod))
    // kubectl v1.34 overlooks pod-level resources here, though the scheduler counts them.
    .map((pod) => ({
      ...pod.metadata,
      requests: podRequests({ ...reservedSpec(pod), resources: undefined }),
      limits: podLimits({ ...pod.spec, resources: undefined }),
    }));
  const rows = pods.map(({ namespace, name, creationTimestamp, requests, limits }) => {
    const shares = ['cpu', 'memory'].flatMap((resource) => [share(requests, resource), share(limits, resource)]);
    return [namespace, name, '', ...shares, age(creationTimestamp, sim.now)].join('\t');
  });
  const requests = pods.reduce<ResourceList>((sum, pod) => addResources(sum, pod.requests), {});
  const limits = pods.reduce<ResourceList>((sum, pod) => addResources(sum, pod.limits), {});
  const others = Object.keys(allocatable)
    .filter((name) => name !== 'pods' && !STANDARD_RESOURCES.includes(name))
    .sort();
  const hugePages = others.filter((name) => name.startsWith('hugepages-'));
  const extended = others.filter((name) => !hugePages.includes(name));
  return [
    `Non-terminated Pods:\t(${pods.length} in total)`,
    indent(table('Namespace\tName\t\tCPU Requests\tCPU Limits\tMemory Requests\tMemory Limits\tAge', rows)),
    section(
      'Allocated resources',
      '(Total limits may be over 100 percent, i.e., overcommitted.)',
      table('Resource\tRequests\tLimits', [
        [...STANDARD_RESOURCES, ...hugePages].map(
          (name) => `${name}\t${share(requests, name)}\t${share(limits, name)}`,
        ),
        extended.map((name) => `${name}\t${amount(requests, name)}\t${amount(limits, name)}`),
      ]),
    ),
  ];
}

export function describeNode(node: Node, cluster: Cluster): Lines {
  const { metadata, spec, status } = node;
  return [
    identity(node),
    `Roles:\t${nodeRoles(node).join(',') || '<none>'}`,
    labelsAndAnnotations(node),
    `CreationTimestamp:\t${longTime(metadata.creationTimestamp)}`,
    multiline('Taints', sortedBy(spec.taints, ({ effect, key }) => `${effect},${key}`).map(formatTaint)),
    `Unschedulable:\t${spec.unschedulable ?? false}`,
    describeLease(node, cluster),
    describeConditions(status.conditions),
    'Addresses:',
    indent(status.addresses?.map(({ type, address }) => `${type}:\t${address}`)),
    resourceList('Capacity', status.capacity),
    resourceList('Allocatable', status.allocatable),
    section(
      'System Info',
      Object.entries(SYSTEM_INFO).map(([field, label]) => `${label}:\t${status.nodeInfo?.[field] ?? ''}`),
    ),
    optional('PodCIDR', spec.podCIDR),
    optional('PodCIDRs', spec.podCIDRs?.join(',')),
    optional('ProviderID', spec.providerID),
    describeAllocation(node, cluster),
  ];
}
