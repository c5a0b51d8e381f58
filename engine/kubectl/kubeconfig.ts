import { compareStrings } from '../api/objects.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { SERVER_ADDRESS } from './errors.ts';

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
const OMITTED = 'DATA+OMITTED';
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

export function sortedContexts({ contexts }: Kubeconfig): [string, KubeContext][] {
  return Object.entries(contexts).sort(([a], [b]) => compareStrings(a, b));
}

/** What `kubectl config view` prints and ~/.kube/config holds. There are no certificates to put in it. */
export function kubeconfigDocument(config: Kubeconfig, onlyCurrent = false): object {
  const contexts = sortedContexts(config).filter(([name]) => !onlyCurrent || name === config.current);
  return {
    apiVersion: 'v1',
    kind: 'Config',
    clusters: [
      { name: ADMIN.cluster, cluster: { 'certificate-authority-data': OMITTED, server: `https://${SERVER_ADDRESS}` } },
    ],
    contexts: contexts.map(([name, context]) => ({ name, context })),
    'current-context': config.current,
    users: [{ name: ADMIN.user, user: { 'client-certificate-data': OMITTED, 'client-key-data': OMITTED } }],
  };
}
