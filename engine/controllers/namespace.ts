import { withCondition } from '../api/conditions.ts';
import { formatTime, SECOND } from '../api/time.ts';
import type { Condition, Kind, KubeObject, Namespace } from '../api/types/index.ts';
import type { Context } from '../apiserver/context.ts';
import { KINDS } from '../apiserver/kinds/index.ts';
import { syncQueue } from './common/sync-queue.ts';

/** The controller waits this long after each change, so that every API server has stopped admitting content. */
const DELETION_DELAY = 5 * SECOND;

const ALL_CLEAR = [
  ['NamespaceDeletionDiscoveryFailure', 'ResourcesDiscovered', 'All resources successfully discovered'],
  ['NamespaceDeletionGroupVersionParsingFailure', 'ParsedGroupVersions', 'All legacy kube types successfully parsed'],
  [
    'NamespaceDeletionContentFailure',
    'ContentDeleted',
    'All content successfully deleted, may be waiting on finalization',
  ],
  ['NamespaceContentRemaining', 'ContentRemoved', 'All content successfully removed'],
  ['NamespaceFinalizersRemaining', 'ContentHasNoFinalizers', 'All content-preserving finalizers finished'],
] as const;

function resourceName({ kind }: KubeObject): string {
  const { plural, apiVersion } = KINDS[kind];
  return `${plural}.${apiVersion.split('/').at(-2) ?? ''}`;
}

function summarize(names: string[], verb: string): string {
  const counts = new Map<string, number>();
  for (const name of names.toSorted()) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => `${name} ${verb} ${count} resource instances`).join(', ');
}

function deletionConditions(remaining: KubeObject[]): Condition[] {
  const resources = summarize(remaining.map(resourceName), 'has');
  const finalizers = summarize(
    remaining.flatMap(({ metadata }) => metadata.finalizers ?? []),
    'in',
  );
  return ALL_CLEAR.map(([type, reason, message]) => {
    if (type === 'NamespaceContentRemaining' && resources) {
      return {
        type,
        status: 'True',
        reason: 'SomeResourcesRemain',
        message: `Some resources are remaining: ${resources}`,
      };
    }
    if (type === 'NamespaceFinalizersRemaining' && finalizers) {
      const message = `Some content in the namespace has finalizers remaining: ${finalizers}`;
      return { type, status: 'True', reason: 'SomeFinalizersRemain', message };
    }
    return { type, status: 'False', reason, message };
  });
}

/** Empties each Terminating namespace, and then lets it go. */
export function startNamespaceController({ sim, api, store }: Context): void {
  const contentKinds = (Object.keys(KINDS) as Kind[]).filter((kind) => KINDS[kind].namespaced);

  /** Returns what is still there afterwards. */
  function deleteAll(kind: Kind, namespace: string): KubeObject[] {
    const causes = [{ type: 'namespaceDeleted', after: { kind: 'Namespace', name: namespace } }] as const;
    for (const object of store.list(kind, namespace)) {
      if (!object.metadata.deletionTimestamp) api.delete(object, { propagationPolicy: 'Background', causes });
    }
    return store.list(kind, namespace);
  }

  function report(namespace: Namespace, remaining: KubeObject[]): Namespace {
    const conditions = deletionConditions(remaining).reduce(
      (all, condition) => withCondition(all, condition, formatTime(sim.now)),
      namespace.status.conditions ?? [],
    );
    return api.updateStatus({ ...namespace, status: { ...namespace.status, conditions } });
  }

  const queue = syncQueue(sim, 'namespace', (name) => {
    const namespace = store.get('Namespace', name);
    if (!namespace?.metadata.deletionTimestamp || !namespace.spec.finalizers?.includes('kubernetes')) return;
    // Pods go before everything else. While it waits for them, v1.34 reports that nothing remains.
    if (deleteAll('Pod', name).length > 0) {
      report(namespace, []);
      return;
    }
    const remaining = contentKinds.flatMap((kind) => deleteAll(kind, name));
    const reported = report(namespace, remaining);
    if (remaining.length === 0) api.finalizeNamespace(reported);
  });

  store.watch('Namespace', ({ key, after }) => {
    if (after?.metadata.deletionTimestamp) queue.add(key, DELETION_DELAY);
    else queue.cancel(key);
  });
  // The real controller polls. Waking only when something has gone keeps a stuck namespace idle.
  const namespaces = store.all('Namespace');
  store.watchAll(({ after, object }) => {
    const namespace = after ? undefined : object.metadata.namespace;
    if (namespace && namespaces.get(namespace)?.metadata.deletionTimestamp) queue.add(namespace, DELETION_DELAY);
  });
}
