import { toYaml } from '../api/manifest/write.ts';
import { formatTaint } from '../api/taints.ts';
import type { Labels, Node, Taint } from '../api/types/index.ts';
import { CONTROL_PLANE_ROLE, HOSTNAME_LABEL, KUBERNETES_VERSION, REGION_LABEL, ZONE_LABEL } from '../api/well-known.ts';

const CLUSTER_NAME = 'schedlab';
export const KUBECTL: readonly string[] = ['kubectl', '--context', `kind-${CLUSTER_NAME}`];

/** A node of the kind cluster. kind needs a control plane, so one may stand for no node of ours. */
export interface KindNode {
  readonly name: string;
  readonly role: 'control-plane' | 'worker';
  readonly original?: Node;
}

const CONTROL_PLANE_TAINT: Taint = { key: CONTROL_PLANE_ROLE, effect: 'NoSchedule' };
/** The kubelet and kubeadm set these themselves. */
const OWN_LABEL = /^((beta\.)?kubernetes\.io\/(hostname|os|arch)|node-role\.kubernetes\.io\/control-plane)$/;
/** These follow from a node's conditions, a cordon or its cloud. */
const DERIVED_TAINT = /^node\.(cloudprovider\.)?kubernetes\.io\/(?!out-of-service$)/;

/** kind hands a node's labels to its kubelet, which refuses to start with most labels in Kubernetes' own domains. */
const kubeletMaySet = (key: string): boolean =>
  key === ZONE_LABEL || key === REGION_LABEL || !/(^|\.)(kubernetes|k8s)\.io\//.test(key);

function labelsOf({ original }: KindNode, byKubelet: boolean): [string, string][] {
  const labels = Object.entries(original?.metadata.labels ?? {});
  return labels.filter(([key]) => !OWN_LABEL.test(key) && kubeletMaySet(key) === byKubelet);
}

function taintsOf({ original }: KindNode): Taint[] {
  if (!original) return [CONTROL_PLANE_TAINT];
  const taints = original.spec.taints ?? [];
  return taints.filter(({ key }) => !DERIVED_TAINT.test(key)).map(({ timeAdded: _, ...taint }) => taint);
}

/** kind names the nodes of each role `<cluster>-<role>`, `<cluster>-<role>2` and so on. */
export function kindNodes(nodes: readonly Node[]): KindNode[] {
  const named = (role: KindNode['role'], originals: readonly (Node | undefined)[]): KindNode[] =>
    originals.map((original, index) => ({ name: `${CLUSTER_NAME}-${role}${index ? index + 1 : ''}`, role, original }));
  const isControlPlane = ({ metadata }: Node): boolean => metadata.labels?.[CONTROL_PLANE_ROLE] !== undefined;
  const planes = nodes.filter(isControlPlane);
  const workers = nodes.filter((node) => !isControlPlane(node));
  return [...named('control-plane', planes.length > 0 ? planes : [undefined]), ...named('worker', workers)];
}

/** A node's hostname label need not be its name, so each has its own map. */
export interface Renaming {
  readonly names: ReadonlyMap<string, string>;
  readonly hostnames: ReadonlyMap<string, string>;
}

export function renamingOf(nodes: readonly KindNode[]): Renaming {
  const [names, hostnames] = [new Map<string, string>(), new Map<string, string>()];
  for (const { name, original } of nodes) {
    if (original) names.set(original.metadata.name, name);
    const hostname = original?.metadata.labels?.[HOSTNAME_LABEL];
    if (hostname) hostnames.set(hostname, name);
  }
  return { names, hostnames };
}

export function kindConfig(nodes: readonly KindNode[]): string {
  const entries = nodes.map((node) => {
    const labels: Labels = Object.fromEntries(labelsOf(node, true));
    const taints = node.role === 'worker' ? taintsOf(node) : [];
    const patch = toYaml({ kind: 'JoinConfiguration', nodeRegistration: { taints } });
    return {
      role: node.role,
      image: `kindest/node:${KUBERNETES_VERSION}`,
      ...(Object.keys(labels).length > 0 && { labels }),
      ...(taints.length > 0 && { kubeadmConfigPatches: [patch] }),
    };
  });
  return toYaml({ apiVersion: 'kind.x-k8s.io/v1alpha4', kind: 'Cluster', name: CLUSTER_NAME, nodes: entries });
}

/** What the configuration cannot say: restricted labels, a control plane's taints, and cordons. */
export function nodeCommands(nodes: readonly KindNode[]): string[][] {
  return nodes.flatMap((node) => {
    const commands: string[][] = [];
    const labels = labelsOf(node, false).map(([key, value]) => `${key}=${value}`);
    if (labels.length > 0) commands.push(['label', 'node', node.name, '--overwrite', '--', ...labels]);
    if (node.role === 'control-plane') {
      // kind leaves kubeadm's taint in place, except in a cluster of one node.
      const present = nodes.length > 1 ? [formatTaint(CONTROL_PLANE_TAINT)] : [];
      const wanted = taintsOf(node).map(formatTaint);
      const changes = [
        ...wanted.filter((taint) => !present.includes(taint)),
        ...present.filter((taint) => !wanted.includes(taint)).map((taint) => `${taint}-`),
      ];
      if (changes.length > 0) commands.push(['taint', 'node', node.name, '--overwrite', '--', ...changes]);
    }
    if (node.original?.spec.unschedulable) commands.push(['cordon', node.name]);
    return commands.map((args) => [...KUBECTL, ...args]);
  });
}
