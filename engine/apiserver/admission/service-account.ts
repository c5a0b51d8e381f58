import { isMirrorPod } from '../../api/pods.ts';
import type { Container, Pod, PodSpec } from '../../api/types/index.ts';
import { NAME_ALPHABET, randomString } from '../../sim/random.ts';
import { forbidden } from '../errors.ts';
import type { AdmissionPlugin } from './plugin.ts';

const VOLUME_PREFIX = 'kube-api-access-';
const MOUNT_PATH = '/var/run/secrets/kubernetes.io/serviceaccount';
const TOKEN_SOURCE = {
  defaultMode: 0o644,
  sources: [
    { serviceAccountToken: { expirationSeconds: 3607, path: 'token' } },
    { configMap: { name: 'kube-root-ca.crt', items: [{ key: 'ca.crt', path: 'ca.crt' }] } },
    {
      downwardAPI: { items: [{ path: 'namespace', fieldRef: { apiVersion: 'v1', fieldPath: 'metadata.namespace' } }] },
    },
  ],
};

function mountToken(spec: PodSpec, suffix: string): void {
  const existing = spec.volumes?.find(({ name }) => name.startsWith(VOLUME_PREFIX));
  const mount = { name: existing?.name ?? VOLUME_PREFIX + suffix, mountPath: MOUNT_PATH, readOnly: true };
  let isUsed = false;
  const withMount = (container: Container): Container => {
    if (container.volumeMounts?.some(({ mountPath }) => mountPath === MOUNT_PATH)) return container;
    isUsed = true;
    return { ...container, volumeMounts: [...(container.volumeMounts ?? []), mount] };
  };
  spec.containers = spec.containers.map(withMount);
  spec.initContainers &&= spec.initContainers.map(withMount);
  if (isUsed && !existing) spec.volumes = [...(spec.volumes ?? []), { name: mount.name, projected: TOKEN_SOURCE }];
}

function usesSecrets({ spec }: Pod): boolean {
  const readsOne = ({ env, envFrom }: Container): boolean =>
    Boolean(env?.some((each) => each.valueFrom?.secretKeyRef) || envFrom?.some((each) => each.secretRef));
  return (
    Boolean(spec.imagePullSecrets || spec.volumes?.some((volume) => volume.secret)) ||
    [...spec.containers, ...(spec.initContainers ?? [])].some(readsOne)
  );
}

export const serviceAccount: AdmissionPlugin = {
  name: 'ServiceAccount',
  admit({ object: pod, old, sim, store }) {
    if (pod.kind !== 'Pod' || old) return;
    // A mirror pod must stay the image of its file, so it is checked and never changed.
    if (isMirrorPod(pod)) {
      if (pod.spec.serviceAccountName) throw forbidden(pod, 'a mirror pod may not reference service accounts');
      if (usesSecrets(pod)) throw forbidden(pod, 'a mirror pod may not reference secrets');
      return;
    }
    const { namespace, uid } = pod.metadata;
    const name = pod.spec.serviceAccountName ?? 'default';
    const account = store.get('ServiceAccount', name, namespace);
    // The real plugin waits for a new namespace's default account to appear.
    if (!account && name !== 'default') {
      const cause = `serviceaccount ${JSON.stringify(name)} not found`;
      throw forbidden(pod, `error looking up service account ${namespace}/${name}: ${cause}`);
    }
    pod.spec = { ...pod.spec, serviceAccount: name, serviceAccountName: name };
    if (pod.spec.automountServiceAccountToken ?? account?.automountServiceAccountToken ?? true) {
      mountToken(pod.spec, randomString(sim.seed, `token/${uid}`, 5, NAME_ALPHABET));
    }
  },
};
