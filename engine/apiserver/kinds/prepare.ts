import { sameValue } from '../../api/objects.ts';
import type { DaemonSet, Job, Kind, KubeObject, Namespace, Node, ObjectOf } from '../../api/types/index.ts';
import type { WriteRequest } from '../request.ts';
import { preparePod } from './pod.ts';
import { prepareService } from './service.ts';

const TEMPLATE_GENERATION = 'deprecated.daemonset.template.generation';

function prepareDaemonSet({ object: { metadata, spec }, old }: WriteRequest<DaemonSet>): void {
  const previous = Number(old?.metadata.annotations?.[TEMPLATE_GENERATION] ?? 0);
  const generation = sameValue(old?.spec.template, spec.template) ? previous : previous + 1;
  metadata.annotations = { ...metadata.annotations, [TEMPLATE_GENERATION]: String(generation) };
}

/** A Job selects its pods by its own uid, unless its author takes charge with `manualSelector`. */
function prepareJob({ object: job, old }: WriteRequest<Job>): void {
  if (!old && !job.spec.manualSelector) {
    const { name = '', uid } = job.metadata;
    const { selector, template } = job.spec;
    const own = { 'batch.kubernetes.io/controller-uid': uid };
    const generated = { ...own, 'batch.kubernetes.io/job-name': name, 'controller-uid': uid, 'job-name': name };
    const labels = { ...generated, ...template.metadata.labels };
    job.spec = {
      ...job.spec,
      selector: { ...selector, matchLabels: { ...own, ...selector?.matchLabels } },
      template: { ...template, metadata: { ...template.metadata, labels } },
    };
  }
  job.metadata.labels ??= job.spec.template.metadata.labels;
}

function prepareNamespace({ object: namespace, old }: WriteRequest<Namespace>): void {
  const { metadata, spec } = namespace;
  if (metadata.name) metadata.labels = { ...metadata.labels, 'kubernetes.io/metadata.name': metadata.name };
  namespace.spec = old?.spec ?? { finalizers: [...new Set([...(spec.finalizers ?? []), 'kubernetes'])] };
  namespace.status = old?.status ?? { phase: 'Active' };
}

function prepareNode({ object: node }: WriteRequest<Node>): void {
  const { podCIDR, podCIDRs } = node.spec;
  if (podCIDR && podCIDR !== podCIDRs?.[0]) node.spec = { ...node.spec, podCIDRs: [podCIDR] };
  else if (!podCIDR && podCIDRs) node.spec = { ...node.spec, podCIDR: podCIDRs[0] };
}

const PREPARE: { readonly [K in Kind]?: (request: WriteRequest<ObjectOf<K>>) => void } = {
  DaemonSet: prepareDaemonSet,
  Job: prepareJob,
  Namespace: prepareNamespace,
  Node: prepareNode,
  Pod: preparePod,
  Service: prepareService,
};

/** What a kind's `generation` counts the changes of. Other kinds have no generation. */
function generationBasis(object: KubeObject): unknown {
  switch (object.kind) {
    case 'Deployment':
      return [object.spec, object.metadata.annotations];
    case 'DaemonSet':
    case 'Job':
    case 'Pod':
    case 'PodDisruptionBudget':
    case 'ReplicaSet':
    case 'StatefulSet':
      return object.spec;
    case 'EndpointSlice':
      return [object.endpoints, object.ports, object.metadata.labels];
    case 'PriorityClass':
      return object.value;
    default:
      return undefined;
  }
}

/** Sets the fields that belong to the server, after admission has had its say and before validation. */
export function prepare(request: WriteRequest): void {
  const { object, old } = request;
  (PREPARE[object.kind] as ((request: WriteRequest) => void) | undefined)?.(request);
  const basis = generationBasis(object);
  if (basis === undefined || (old && sameValue(basis, generationBasis(old)))) return;
  object.metadata.generation = (old?.metadata.generation ?? 0) + 1;
}
