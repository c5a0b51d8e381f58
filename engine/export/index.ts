import { isConditionTrue } from '../api/conditions.ts';
import { toYaml } from '../api/manifest/write.ts';
import { objectKey } from '../api/objects.ts';
import { isMirrorPod, podSpecOf } from '../api/pods.ts';
import type { KubeObject, Node } from '../api/types/index.ts';
import { DEFAULT_SCHEDULER } from '../api/well-known.ts';
import { KUBECTL, kindConfig, kindNodes, nodeCommands, renamingOf } from './kind-nodes.ts';
import { toManifest } from './manifest.ts';
import { SYSTEM_NAMESPACES, selectObjects } from './selection.ts';

const CONFIG_FILE = 'kind.yaml';
const MANIFESTS_FILE = 'manifests.yaml';

/** What this cluster has and the kind cluster will lack. */
export type Gap = 'downNodes' | 'staticPods' | 'schedulers' | 'systemObjects' | 'dependents';

export interface KindExport {
  /** The kind configuration and the manifests, by name. */
  readonly files: Readonly<Record<typeof CONFIG_FILE | typeof MANIFESTS_FILE, string>>;
  /** To run in order, beside the two files. */
  readonly commands: readonly (readonly string[])[];
  /** Each node's name here, and in kind. */
  readonly names: readonly (readonly [string, string])[];
  /** The names of what each gap concerns. */
  readonly gaps: Readonly<Record<Gap, readonly string[]>>;
}

const CONTROL_PLANE_POD = /^(etcd|kube-(apiserver|controller-manager|scheduler))-/;

const nameOf = ({ metadata }: KubeObject): string => metadata.name;
const isInSystem = ({ metadata }: KubeObject): boolean => SYSTEM_NAMESPACES.includes(metadata.namespace ?? '');

/** A dump holds no ServiceAccounts, and a real API server refuses a pod whose account is missing. */
function missingAccounts(objects: readonly KubeObject[]): object[] {
  const accounts = objects.filter(({ kind }) => kind === 'ServiceAccount');
  const known = new Set(accounts.map(({ metadata }) => objectKey(metadata.namespace, metadata.name)));
  return objects.flatMap((object) => {
    const [name = 'default', namespace] = [podSpecOf(object)?.serviceAccountName, object.metadata.namespace];
    if (name === 'default' || known.has(objectKey(namespace, name))) return [];
    known.add(objectKey(namespace, name));
    return [{ apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name, namespace } }];
  });
}

/** Whether its pods need a Secret, a volume claim or a ConfigMap that is not among `objects`. */
function needsMore(object: KubeObject, configMaps: ReadonlySet<string>): boolean {
  const spec = podSpecOf(object);
  if (!spec) return false;
  const text = JSON.stringify(spec);
  if (/"(secret|secretRef|secretKeyRef|imagePullSecrets|persistentVolumeClaim)":[[{]/.test(text)) return true;
  const wanted = text.matchAll(/"configMap(?:Ref|KeyRef)?":\{(?:[^{}]|\{[^{}]*\})*?"name":"([^"]+)"/g);
  return [...wanted].some(
    ([, name = '']) => name !== 'kube-root-ca.crt' && !configMaps.has(objectKey(object.metadata.namespace, name)),
  );
}

/** An imported cluster's system namespaces hold its own network and cloud agents, which would break kind's. */
export function exportToKind(objects: readonly KubeObject[], { isImported = false } = {}): KindExport {
  const nodes = objects.filter((object): object is Node => object.kind === 'Node');
  const machines = kindNodes(nodes);
  const renaming = renamingOf(machines);
  const written = selectObjects(objects);
  const chosen = written.filter((object) => !(isImported && isInSystem(object)));
  const manifests = chosen.map((object) => toManifest(object, renaming));
  manifests.splice(chosen.filter(({ kind }) => kind === 'Namespace').length, 0, ...missingAccounts(chosen));
  const schedulers = chosen.map((object) => podSpecOf(object)?.schedulerName ?? DEFAULT_SCHEDULER);
  const configMaps = new Set(
    chosen
      .filter(({ kind }) => kind === 'ConfigMap')
      .map(({ metadata }) => objectKey(metadata.namespace, metadata.name)),
  );
  const staticPods = objects.filter((object) => object.kind === 'Pod' && isMirrorPod(object)).map(nameOf);
  return {
    files: {
      [CONFIG_FILE]: kindConfig(machines),
      [MANIFESTS_FILE]: manifests.map((manifest) => toYaml(JSON.parse(JSON.stringify(manifest)))).join('---\n'),
    },
    commands: [
      ['kind', 'create', 'cluster', '--config', CONFIG_FILE],
      [...KUBECTL, 'wait', '--for=condition=Ready', 'nodes', '--all', '--timeout=5m'],
      ...nodeCommands(machines),
      ...(manifests.length > 0 ? [[...KUBECTL, 'apply', '-f', MANIFESTS_FILE]] : []),
    ],
    names: [...renaming.names],
    gaps: {
      downNodes: nodes.filter((node) => !isConditionTrue(node, 'Ready')).map(nameOf),
      staticPods: staticPods.filter((name) => !CONTROL_PLANE_POD.test(name)),
      schedulers: [...new Set(schedulers)].filter((name) => name !== DEFAULT_SCHEDULER),
      systemObjects: isImported ? written.filter(isInSystem).map(nameOf) : [],
      dependents: chosen.filter((object) => needsMore(object, configMaps)).map(nameOf),
    },
  };
}
