import { type Request, until } from './control-plane.ts';

interface List {
  readonly items: readonly { readonly metadata: { readonly name: string; readonly namespace?: string } }[];
}

/** Owners come before what they own, so that nothing is made again. */
const COLLECTIONS = [
  ['/apis/batch/v1', 'jobs'],
  ['/apis/apps/v1', 'deployments'],
  ['/apis/apps/v1', 'replicasets'],
  ['/apis/apps/v1', 'daemonsets'],
  ['/apis/apps/v1', 'statefulsets'],
  ['/apis/apps/v1', 'controllerrevisions'],
  ['/apis/policy/v1', 'poddisruptionbudgets'],
  ['/apis/scheduling.k8s.io/v1', 'priorityclasses'],
  ['/api/v1', 'pods'],
  ['/api/v1', 'limitranges'],
  ['/api/v1', 'resourcequotas'],
  ['/api/v1', 'services'],
  ['/api/v1', 'configmaps'],
  ['/api/v1', 'secrets'],
  ['/api/v1', 'nodes'],
  ['/api/v1', 'namespaces'],
] as const;

/** What the control plane makes for itself. */
const BUILT_IN =
  /^(namespaces\/(default$|kube-)|services\/kubernetes$|priorityclasses\/system-|configmaps\/(kube-|extension-apiserver-))/;

async function pathsOf(request: Request, group: string, resource: string): Promise<string[]> {
  const { items } = await request<List>('GET', `${group}/${resource}`);
  return items
    .filter(({ metadata }) => !BUILT_IN.test(`${resource}/${metadata.name}`))
    .map(
      ({ metadata: { name, namespace } }) =>
        `${group}${namespace ? `/namespaces/${namespace}` : ''}/${resource}/${name}`,
    );
}

/** Removes the nodes and all that an exercise can make, which costs far less than starting another control plane. */
export async function emptyCluster(request: Request): Promise<void> {
  await until('an empty cluster', async () => {
    let found = 0;
    for (const [group, resource] of COLLECTIONS) {
      const paths = await pathsOf(request, group, resource);
      found += paths.length;
      // A deletion can race the garbage collector's. The next round sees what is left.
      const options = { gracePeriodSeconds: 0, propagationPolicy: 'Background' };
      await Promise.allSettled(paths.map((path) => request('DELETE', path, options)));
    }
    return found === 0;
  });
  await request('DELETE', '/api/v1/namespaces/default/events');
  await request('DELETE', '/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases');
}
