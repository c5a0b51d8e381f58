import { lookup } from '../../api/objects.ts';
import type { Volume } from '../../api/types/index.ts';
import type { Lines } from './lines.ts';

type Source = Record<string, unknown>;

function projection({ secret, configMap, downwardAPI, serviceAccountToken }: Record<string, Source>): Lines {
  if (downwardAPI) return 'DownwardAPI:\ttrue';
  if (serviceAccountToken) return `TokenExpirationSeconds:\t${serviceAccountToken.expirationSeconds}`;
  const source = secret ?? configMap;
  return (
    source && [`${secret ? 'Secret' : 'ConfigMap'}Name:\t${source.name}`, `Optional:\t${source.optional ?? false}`]
  );
}

function downwardItem({ path, fieldRef, resourceFieldRef }: Record<string, Source>): string {
  return `  ${fieldRef?.fieldPath ?? resourceFieldRef?.resource} -> ${path}`;
}

const SOURCES: Record<string, (source: Source) => Lines> = {
  hostPath: ({ path, type = '<none>' }) => [
    'Type:\tHostPath (bare host directory volume)',
    `Path:\t${path}`,
    `HostPathType:\t${type}`,
  ],
  emptyDir: ({ medium = '', sizeLimit = '0' }) => [
    "Type:\tEmptyDir (a temporary directory that shares a pod's lifetime)",
    `Medium:\t${medium}`,
    `SizeLimit:\t${sizeLimit === '0' ? '<unset>' : sizeLimit}`,
  ],
  secret: ({ secretName, optional = false }) => [
    'Type:\tSecret (a volume populated by a Secret)',
    `SecretName:\t${secretName}`,
    `Optional:\t${optional}`,
  ],
  configMap: ({ name, optional = false }) => [
    'Type:\tConfigMap (a volume populated by a ConfigMap)',
    `Name:\t${name}`,
    `Optional:\t${optional}`,
  ],
  nfs: ({ server, path, readOnly = false }) => [
    'Type:\tNFS (an NFS mount that lasts the lifetime of a pod)',
    `Server:\t${server}`,
    `Path:\t${path}`,
    `ReadOnly:\t${readOnly}`,
  ],
  persistentVolumeClaim: ({ claimName, readOnly = false }) => [
    'Type:\tPersistentVolumeClaim (a reference to a PersistentVolumeClaim in the same namespace)',
    `ClaimName:\t${claimName}`,
    `ReadOnly:\t${readOnly}`,
  ],
  downwardAPI: ({ items = [] }) => [
    'Type:\tDownwardAPI (a volume populated by information about the pod)',
    'Items:',
    (items as Record<string, Source>[]).map(downwardItem),
  ],
  projected: ({ sources }) => [
    'Type:\tProjected (a volume that contains injected data from multiple sources)',
    (sources as Record<string, Source>[] | undefined)?.map(projection),
  ],
};

/** The lines under a volume's name. */
export function describeVolume({ name: _name, ...sources }: Volume): Lines {
  return Object.entries(sources).map(
    ([type, source]) => lookup(SOURCES, type)?.(source as Source) ?? `Type:\t${type} (its details are not simulated)`,
  );
}
