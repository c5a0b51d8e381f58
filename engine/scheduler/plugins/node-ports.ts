import { hostPorts, portsConflict } from '../../api/host-ports.ts';
import type { ContainerPort } from '../../api/types/index.ts';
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
    return { check: ({ pods }) => ([...pods].some((other) => overlap(ports, other.ports)) ? TAKEN : undefined) };
  },

  onNode: ({ before }) => (before ? undefined : () => true),
  onBoundPod: ({ before, after }) =>
    before && !after ? (pod) => overlap(hostPorts(pod.spec), hostPorts(before.spec)) : undefined,
};
