import { isSidecar } from './pods.ts';
import type { ContainerPort, PodSpec } from './types/index.ts';

/** The node's ports that a pod holds for as long as it runs. */
export function hostPorts({ containers, initContainers }: PodSpec): ContainerPort[] {
  const held: ContainerPort[] = [];
  for (const { ports } of initContainers ? [...initContainers.filter(isSidecar), ...containers] : containers) {
    if (ports) held.push(...ports.filter((port) => port.hostPort));
  }
  return held;
}

const ANY_ADDRESS = '0.0.0.0';

export function portsConflict(a: ContainerPort, b: ContainerPort): boolean {
  if (a.hostPort !== b.hostPort || a.protocol !== b.protocol) return false;
  const [first, second] = [a.hostIP || ANY_ADDRESS, b.hostIP || ANY_ADDRESS];
  return first === second || first === ANY_ADDRESS || second === ANY_ADDRESS;
}
