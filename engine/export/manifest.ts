import { klona } from 'klona/json';
import { podSpecOf } from '../api/pods.ts';
import type { Job, KubeObject, Labels, Pod, PodSpec, Requirement, Service } from '../api/types/index.ts';
import { HOSTNAME_LABEL } from '../api/well-known.ts';
import type { Renaming } from './kind-nodes.ts';

const SERVER_ANNOTATION =
  /^(kubectl\.kubernetes\.io\/last-applied-configuration$|deployment\.kubernetes\.io\/|deprecated\.daemonset\.)/;
const JOB_LABEL = /^(batch\.kubernetes\.io\/)?(controller-uid|job-name)$/;
const TOKEN_VOLUME = 'kube-api-access-';

function without(map: Labels | undefined, pattern: RegExp): Labels | undefined {
  const kept = Object.entries(map ?? {}).filter(([key]) => !pattern.test(key));
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

function remove(fields: object, ...keys: string[]): void {
  for (const key of keys) Reflect.deleteProperty(fields, key);
}

function renameNodes(spec: PodSpec, { names, hostnames }: Renaming): void {
  if (spec.nodeName) spec.nodeName = names.get(spec.nodeName) ?? spec.nodeName;
  const { nodeSelector = {} } = spec;
  const hostname = hostnames.get(nodeSelector[HOSTNAME_LABEL] ?? '');
  if (hostname) nodeSelector[HOSTNAME_LABEL] = hostname;
  const rename = (requirements: Requirement[] = [], key: string, map: Renaming['names']): void => {
    for (const each of requirements) {
      if (each.key === key) each.values &&= each.values.map((value) => map.get(value) ?? value);
    }
  };
  const affinity = spec.affinity?.nodeAffinity;
  const required = affinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms ?? [];
  const preferred = affinity?.preferredDuringSchedulingIgnoredDuringExecution ?? [];
  for (const term of [...required, ...preferred.map(({ preference }) => preference)]) {
    rename(term.matchExpressions, HOSTNAME_LABEL, hostnames);
    rename(term.matchFields, 'metadata.name', names);
  }
}

/** Admission adds these again, and refuses some of them if they are already there. */
function cleanPod({ spec }: Pod): void {
  remove(spec, 'priority', 'preemptionPolicy', 'overhead', 'ephemeralContainers');
  const isOwn = ({ name }: { name: string }): boolean => !name.startsWith(TOKEN_VOLUME);
  spec.volumes &&= spec.volumes.filter(isOwn);
  if (spec.volumes?.length === 0) remove(spec, 'volumes');
  for (const container of [...spec.containers, ...(spec.initContainers ?? [])]) {
    container.volumeMounts &&= container.volumeMounts.filter(isOwn);
    if (container.volumeMounts?.length === 0) remove(container, 'volumeMounts');
  }
}

function cleanJob({ metadata, spec }: Job): void {
  if (spec.manualSelector) return;
  remove(spec, 'selector');
  metadata.labels = without(metadata.labels, JOB_LABEL);
  spec.template.metadata.labels = without(spec.template.metadata.labels, JOB_LABEL);
}

/** Addresses and node ports are the new cluster's to give out. */
function cleanService({ spec }: Service): void {
  if (spec.clusterIP !== 'None') remove(spec, 'clusterIP');
  remove(spec, 'clusterIPs', 'ipFamilies', 'ipFamilyPolicy', 'healthCheckNodePort');
  for (const port of spec.ports ?? []) remove(port, 'nodePort');
}

/** An object as a client would write it for the kind cluster. */
export function toManifest(original: KubeObject, renaming: Renaming): object {
  const object = klona(original);
  const spec = podSpecOf(object);
  if (spec) renameNodes(spec, renaming);
  if (object.kind === 'Pod') cleanPod(object);
  if (object.kind === 'Job') cleanJob(object);
  if (object.kind === 'Service') cleanService(object);
  if (object.kind === 'Namespace') remove(object, 'spec');
  remove(object, 'status');
  const { name, namespace, labels, annotations } = object.metadata;
  return { ...object, metadata: { name, namespace, labels, annotations: without(annotations, SERVER_ANNOTATION) } };
}
