import { HOSTNAME_LABEL } from '#engine/api/well-known.ts';
import type { Command } from '../../worker/command.ts';

/** The command that adds a worker of the presets' size. */
export function addNode(name: string): Command {
  const stdin = `apiVersion: v1
kind: Node
metadata:
  name: ${name}
  labels: {${HOSTNAME_LABEL}: ${name}, kubernetes.io/os: linux}
status:
  capacity: {cpu: "4", memory: 8Gi, pods: "110"}
`;
  return { args: 'kubectl apply -f -', stdin };
}
