import { forbidden, notFound } from '../errors.ts';
import type { AdmissionPlugin } from './plugin.ts';

const IMMORTAL = ['default', 'kube-system', 'kube-public'];

export const namespaceLifecycle: AdmissionPlugin = {
  name: 'NamespaceLifecycle',
  admit({ object, old, store }) {
    const name = object.metadata.namespace;
    if (old || !name) return;
    const namespace = store.get('Namespace', name);
    if (!namespace) throw notFound('Namespace', name);
    if (namespace.status.phase === 'Terminating') {
      throw forbidden(object, `unable to create new content in namespace ${name} because it is being terminated`);
    }
  },
  admitDeletion(object) {
    if (object.kind === 'Namespace' && IMMORTAL.includes(object.metadata.name)) {
      throw forbidden(object, 'this namespace may not be deleted');
    }
  },
};
