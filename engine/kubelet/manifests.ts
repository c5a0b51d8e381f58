import { ManifestSyntaxError, readDocuments } from '../api/manifest/read.ts';
import { compareStrings } from '../api/objects.ts';
import type { Pod, PodSpec } from '../api/types/index.ts';
import { decode } from '../apiserver/decode.ts';
import { ApiError } from '../apiserver/errors.ts';
import { applyDefaults } from '../apiserver/kinds/defaults.ts';
import { validate } from '../apiserver/kinds/validate.ts';
import { randomHex } from '../sim/random.ts';
import type { Machine } from './fleet.ts';

/** A file in a kubelet's manifest folder: the pod that it describes, or why it describes none. */
export interface Manifest {
  readonly path: string;
  readonly pod?: Pod;
  readonly error?: string;
}

const API_VOLUMES: Readonly<Record<string, string>> = {
  secret: 'secrets',
  configMap: 'configmaps',
  persistentVolumeClaim: 'persistentvolumeclaims',
  ephemeral: 'persistentvolumeclaims',
  csi: 'csidrivers',
};

/** Dot files and subfolders are skipped. The extension does not matter. */
export function isManifestPath({ staticPodPath }: Machine, path: string): boolean {
  if (staticPodPath === undefined) return false;
  if (path === staticPodPath) return true;
  return path.startsWith(`${staticPodPath}/`) && /^[^./][^/]*$/.test(path.slice(staticPodPath.length + 1));
}

/** The first kind of API object that a pod needs. A static pod must be able to run with no API server. */
function apiReference(spec: PodSpec): string | undefined {
  const containers = [...(spec.initContainers ?? []), ...spec.containers];
  const sources = [
    ...containers.flatMap(({ env = [], envFrom = [] }) => [...env.map(({ valueFrom }) => valueFrom ?? {}), ...envFrom]),
    ...(spec.volumes ?? []).flatMap((volume) => [volume, ...(Object(volume.projected).sources ?? [])]),
  ].flatMap(Object.keys);
  if (spec.serviceAccountName || sources.includes('serviceAccountToken')) return 'serviceaccounts';
  if (spec.imagePullSecrets?.length || sources.some((source) => source.startsWith('secret'))) return 'secrets';
  if (sources.some((source) => source.startsWith('configMap'))) return 'configmaps';
  if (spec.resourceClaims?.length) return 'resourceclaims';
  return sources.map((source) => API_VOLUMES[source]).find(Boolean);
}

function decodePod(text: string): Pod {
  const raw: Record<string, unknown> = Object(readDocuments(text)[0]);
  for (const field of ['kind', 'apiVersion']) {
    if (!raw[field]) throw new ApiError('BadRequest', `Object '${field === 'kind' ? 'Kind' : field}' is missing`);
  }
  if (raw.kind !== 'Pod' || raw.apiVersion !== 'v1') {
    throw new ApiError('BadRequest', `expected kind "Pod" in version "v1", got "${raw.kind}" in "${raw.apiVersion}"`);
  }
  return applyDefaults(decode('Pod', raw, { fieldValidation: 'Ignore' }));
}

function asStaticPod({ metadata, spec }: Pod, node: string): Pod {
  const { name, namespace = 'default', labels, annotations } = metadata;
  // Any change to the pod changes the hash, and so replaces the pod. A change to a comment does not.
  const uid = randomHex(0, JSON.stringify([node, metadata, spec]), 32);
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: {
      name: name ? `${name}-${node.toLowerCase()}` : '',
      namespace,
      uid,
      resourceVersion: '',
      creationTimestamp: '',
      labels,
      annotations: { ...annotations, 'kubernetes.io/config.hash': uid, 'kubernetes.io/config.source': 'file' },
    },
    spec: {
      ...spec,
      nodeName: node,
      tolerations: [...(spec.tolerations ?? []), { effect: 'NoExecute', operator: 'Exists' }],
    },
    status: { phase: 'Pending' },
  };
}

function readManifest({ name, files }: Machine, path: string): Manifest {
  try {
    const pod = asStaticPod(decodePod(files[path] ?? ''), name);
    const problems = validate(pod);
    if (problems.length > 0) return { path, error: `invalid pod: [${problems.join(', ')}]` };
    const reference = apiReference(pod.spec);
    return reference ? { path, error: `static pods may not reference ${reference}` } : { path, pod };
  } catch (error) {
    if (!(error instanceof ManifestSyntaxError || error instanceof ApiError)) throw error;
    return { path, error: `${path}: couldn't parse as pod(${error.message}), please check config file` };
  }
}

// A machine is immutable, and its kubelet looks at the same one many times.
const manifestsByMachine = new WeakMap<Machine, Manifest[]>();

/** In name order. */
export function readManifests(machine: Machine): readonly Manifest[] {
  const paths = Object.keys(machine.files).filter((path) => isManifestPath(machine, path));
  if (paths.length === 0) return [];
  const manifests =
    manifestsByMachine.get(machine) ?? paths.sort(compareStrings).map((path) => readManifest(machine, path));
  manifestsByMachine.set(machine, manifests);
  return manifests;
}
