import { hostPorts, portsConflict } from '../../api/host-ports.ts';
import type { ContainerPort } from '../../api/types/index.ts';
import type { NodeInfo } from '../cache/node-info.ts';
import type { PodInfo } from '../cache/pod-info.ts';
import { type Plugin, rejection } from './plugin.ts';

const TAKEN = rejection('NodePorts', "node(s) didn't have free ports for the requested pod ports", {
  isResolvable: true,
});

function overlap(wanted: readonly ContainerPort[], held: readonly ContainerPort[]): boolean {
  return held.some((a) => wanted.some((b) => portsConflict(a, b)));
}

export const nodePorts: Plugin = {
  name: 'NodePorts',

  filter({ ports }) {
    if (ports.length === 0) return undefined;
    // Upstream keeps a node's ports as a set. So where two pods were put on one port by hand, evicting either frees it.
    const freed = new Set<string>();
    const idOf = (node: NodeInfo, { hostIP, protocol, hostPort }: ContainerPort): string =>
      `${node.name} ${hostIP || '0.0.0.0'} ${protocol} ${hostPort}`;
    const holds = (node: NodeInfo, other: PodInfo): boolean =>
      overlap(
        ports,
        other.pod.spec.nodeName ? other.ports.filter((port) => !freed.has(idOf(node, port))) : other.ports,
      );
    return {
      check: (node) =>
        [...node.pods].some((other) => other.ports.length > 0 && holds(node, other)) ? TAKEN : undefined,
      count(other, node, delta) {
        if (other.pod.spec.nodeName)
          for (const port of other.ports) freed[delta < 0 ? 'add' : 'delete'](idOf(node, port));
      },
    };
  },

  onNode: ({ before }) => (before ? undefined : () => true),
  onBoundPod: ({ before, after }) =>
    before && !after ? (pod) => overlap(hostPorts(pod.spec), hostPorts(before.spec)) : undefined,
};
