import { sameValue } from '../api/objects.ts';
import type { Context } from '../apiserver/context.ts';
import { syncQueue } from './common/sync-queue.ts';

const SERVICE_ACCOUNT = 'default';
const ROOT_CA = 'kube-root-ca.crt';
const annotations = {
  'kubernetes.io/description':
    'Contains a CA bundle that can be used to verify the kube-apiserver when using internal endpoints such as the internal service IP or kubernetes.default.svc. No other usage is guaranteed across distributions of Kubernetes clusters.',
};
/** TLS is not simulated, so there is no certificate to publish. */
const data = { 'ca.crt': '' };

/** Keeps the `default` ServiceAccount and the root CA's ConfigMap in every active namespace. */
export function startNamespaceDefaults({ sim, api, store }: Context): void {
  const queue = syncQueue(sim, 'namespace-defaults', (namespace) => {
    if (store.get('Namespace', namespace)?.status.phase !== 'Active') return;
    if (!store.get('ServiceAccount', SERVICE_ACCOUNT, namespace)) {
      api.create({ kind: 'ServiceAccount', metadata: { name: SERVICE_ACCOUNT, namespace } });
    }
    const rootCa = store.get('ConfigMap', ROOT_CA, namespace);
    if (!rootCa) api.create({ kind: 'ConfigMap', metadata: { name: ROOT_CA, namespace, annotations }, data });
    else if (!sameValue(rootCa.data, data)) api.update({ ...rootCa, data });
  });

  store.watch('Namespace', ({ key, before }) => {
    if (!before) queue.add(key);
  });
  store.watch('ServiceAccount', ({ after, object: { metadata } }) => {
    if (!after && metadata.name === SERVICE_ACCOUNT) queue.add(metadata.namespace ?? '');
  });
  store.watch('ConfigMap', ({ before }) => {
    if (before?.metadata.name === ROOT_CA) queue.add(before.metadata.namespace ?? '');
  });
}
