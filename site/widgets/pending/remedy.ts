import { formatTaint } from '#engine/api/taints.ts';
import type { ClusterView, Command } from '../kit/index.ts';
import { type Fault, POD_KEY } from './columns.ts';
import type { Words } from './strings.ts';

export interface Remedy {
  /** The fault in a few words. */
  readonly fact: string;
  readonly fix?: { readonly label: string; readonly command: Command };
}

/** Names a fault, and gives the command that takes it off the node. */
export function remedyFor(fault: Fault, node: string, view: ClusterView, { facts, fixes }: Words): Remedy {
  const others = view.pods.filter((pod) => pod.node === node && pod.namespace === 'default' && pod.key !== POD_KEY);
  const remove = (name: string | undefined): Remedy['fix'] =>
    name ? { label: fixes.remove(name), command: ['kubectl', 'delete', 'pod', name] } : undefined;
  switch (fault.kind) {
    case 'cordoned':
      return { fact: facts.cordoned, fix: { label: fixes.uncordon, command: ['kubectl', 'uncordon', node] } };
    case 'taint': {
      const command = ['kubectl', 'taint', 'node', node, `${formatTaint(fault.taint)}-`];
      return { fact: facts.taint(fault.taint.key.replace(/.*\//, '')), fix: { label: fixes.untaint, command } };
    }
    case 'nodeSelector': {
      const label = `${fault.key}=${fault.value}`;
      const command = ['kubectl', 'label', 'node', node, label, '--overwrite'];
      return { fact: facts.label(label), fix: { label: fixes.label, command } };
    }
    case 'hostPort': {
      const holder = others.find(({ key, name }) => fault.here?.pods.some((each) => each === key || each === name));
      return { fact: facts.port(fault.port), fix: remove(holder?.name) };
    }
    case 'resource': {
      const resource = fault.resource === 'memory' ? 'memory' : 'cpu';
      const [largest] = others.toSorted((a, b) => b.requests[resource] - a.requests[resource]);
      return { fact: facts.room(fault.resource, fault.here.free), fix: remove(largest?.name) };
    }
  }
}
