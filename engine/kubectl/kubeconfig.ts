import type { Cluster } from '../cluster/cluster.ts';

export interface KubeContext {
  readonly cluster: string;
  readonly user: string;
  readonly namespace?: string;
}

/** The part of a kubeconfig that a learner changes. Every context leads to the one simulated cluster. */
export interface Kubeconfig {
  readonly current: string;
  readonly contexts: Readonly<Record<string, KubeContext>>;
}

export const ADMIN: KubeContext = { cluster: 'kubernetes', user: 'kubernetes-admin' };
const ADMIN_CONTEXT = `${ADMIN.user}@${ADMIN.cluster}`;

/** It is kept with the cluster, so that undo and saved links restore the current namespace too. */
function table(cluster: Cluster): Map<string, Kubeconfig> {
  return cluster.sim.table('kubectl/config');
}

export function readKubeconfig(cluster: Cluster): Kubeconfig {
  return table(cluster).get('config') ?? { current: ADMIN_CONTEXT, contexts: { [ADMIN_CONTEXT]: ADMIN } };
}

export function writeKubeconfig(cluster: Cluster, config: Kubeconfig): void {
  table(cluster).set('config', config);
}

export function currentNamespace(cluster: Cluster): string {
  const { current, contexts } = readKubeconfig(cluster);
  return contexts[current]?.namespace || 'default';
}
