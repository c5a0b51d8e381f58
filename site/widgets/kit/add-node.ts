import { HOSTNAME_LABEL, ZONE_LABEL } from '#engine/api/well-known.ts';
import type { Command } from '../../worker/command.ts';

export interface NodeShape {
  readonly zone?: string;
  readonly cpu?: string;
  readonly memory?: string;
}

/** A worker, by default of the presets' size. The shape may be a reader's text, so it is quoted. */
export function nodeManifest(name: string, { zone, cpu = '4', memory = '8Gi' }: NodeShape = {}): string {
  const zoneLabel = zone ? `, ${ZONE_LABEL}: ${JSON.stringify(zone)}` : '';
  return `apiVersion: v1
kind: Node
metadata:
  name: ${name}
  labels: {${HOSTNAME_LABEL}: ${name}, kubernetes.io/os: linux${zoneLabel}}
status:
  capacity: {cpu: ${JSON.stringify(cpu)}, memory: ${JSON.stringify(memory)}, pods: "110"}
`;
}

export function addNode(name: string): Command {
  return { args: 'kubectl apply -f -', stdin: nodeManifest(name) };
}
