// What leaves a reader's own cluster in a link. Pods are rebuilt from lists of safe fields, so a field that nobody
// thought of is left out.
import { compareStrings } from '#engine/api/objects.ts';
import type { Container, Kind, KubeObject, Labels, PodSpec, Volume } from '#engine/api/types/index.ts';
import { MIRROR_POD_ANNOTATION, REVISION_ANNOTATION } from '#engine/api/well-known.ts';
import { codeIn } from '#engine/custom-scheduler/source.ts';
import { type Fields, isFields } from '../../progress/records.ts';

/** Records of the past, what the cluster derives again, and lists of people. */
const DROPPED_KINDS: readonly Kind[] = [
  'Event',
  'ControllerRevision',
  'Lease',
  'Endpoints',
  'EndpointSlice',
  'RoleBinding',
  'ClusterRoleBinding',
];

/** Controllers act on these. Each is a number or a hash. */
const COUNTERS = [
  MIRROR_POD_ANNOTATION,
  REVISION_ANNOTATION,
  'deployment.kubernetes.io/desired-replicas',
  'deployment.kubernetes.io/max-replicas',
  'deprecated.daemonset.template.generation',
  'controller.kubernetes.io/pod-deletion-cost',
  'batch.kubernetes.io/job-completion-index',
];
const TEMPLATE_NUMBER = 'schedlab.dev/template';

const POD_FIELDS = `nodeName nodeSelector affinity tolerations topologySpreadConstraints schedulerName schedulingGates
  priority priorityClassName preemptionPolicy overhead resources os resourceClaims runtimeClassName restartPolicy
  terminationGracePeriodSeconds activeDeadlineSeconds readinessGates hostNetwork hostname subdomain dnsPolicy
  enableServiceLinks serviceAccount serviceAccountName automountServiceAccountToken`.split(/\s+/);
const CONTAINER_FIELDS = 'name image ports resources resizePolicy restartPolicy imagePullPolicy stdin tty'.split(' ');

const pick = (fields: object, keys: readonly string[]): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([key]) => keys.includes(key)));
const omit = <T extends object>(fields: T, ...keys: string[]): T =>
  Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key))) as T;

function redactContainer(container: Container): Fields {
  return {
    ...pick(container, CONTAINER_FIELDS),
    env: container.env?.map(({ name }) => ({ name })),
  };
}

function redactPodSpec(spec: PodSpec): Fields {
  const claims = spec.volumes?.filter(({ persistentVolumeClaim }: Volume) => persistentVolumeClaim);
  return {
    ...pick(spec, POD_FIELDS),
    containers: spec.containers.map(redactContainer),
    initContainers: spec.initContainers?.map(redactContainer),
    volumes: claims?.length ? claims : undefined,
  };
}

function redactMetadata({ annotations = {}, ...metadata }: Fields): Fields {
  const counters = Object.entries(annotations as Labels).filter(
    ([key, value]) => COUNTERS.includes(key) && /^[0-9a-f-]{1,64}$/.test(value),
  );
  return { ...omit(metadata, 'managedFields'), annotations: counters[0] && Object.fromEntries(counters) };
}

const withSortedKeys = (_: string, value: unknown): unknown =>
  isFields(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareStrings(a, b))) : value;

/** Redacts metadata, pod specs and containers' states at any depth. `templates` numbers the pod templates so far. */
function redactWithin(value: unknown, key: string, templates: Map<string, number>): unknown {
  if (Array.isArray(value)) return value.map((item) => redactWithin(item, key, templates));
  if (!isFields(value)) return value;
  if (key === 'metadata') return redactMetadata(value);
  if (key === 'spec' && Array.isArray(value.containers)) return redactPodSpec(value as unknown as PodSpec);
  if (key === 'waiting' || key === 'terminated') return omit(value, 'message');
  if (key.endsWith('ontainerStatuses') && 'volumeMounts' in value)
    return redactWithin(omit(value, 'volumeMounts'), key, templates);
  const result = Object.fromEntries(
    Object.entries(value).map(([field, each]) => [field, redactWithin(each, field, templates)]),
  );
  if (key !== 'template') return result;
  // Two revisions often differ only in what is left out. If they became equal, a Deployment would roll back to the older.
  const original = JSON.stringify([(value.metadata as Fields | undefined)?.annotations, value.spec], withSortedKeys);
  if (!templates.has(original)) templates.set(original, templates.size + 1);
  const metadata = result.metadata as Fields | undefined;
  const annotations = { ...(metadata?.annotations as Labels), [TEMPLATE_NUMBER]: String(templates.get(original)) };
  return { ...result, metadata: { ...metadata, annotations } };
}

function redactOwnFields(object: KubeObject): object {
  switch (object.kind) {
    case 'ConfigMap': {
      if (codeIn(object) !== undefined) return object;
      const data = Object.fromEntries(Object.keys(object.data ?? {}).map((key) => [key, '']));
      return { ...omit(object, 'binaryData'), data };
    }
    case 'Node': {
      const { spec, status } = object;
      const addresses = status.addresses?.filter(({ type }) => !type.startsWith('External'));
      const nodeInfo = status.nodeInfo && omit(status.nodeInfo, 'machineID', 'systemUUID', 'bootID');
      const kept = pick(status, ['capacity', 'allocatable', 'conditions', 'images', 'daemonEndpoints']);
      return { ...object, spec: omit(spec, 'providerID', 'externalID'), status: { ...kept, addresses, nodeInfo } };
    }
    case 'Service': {
      const spec = omit(object.spec, 'externalIPs', 'loadBalancerIP', 'loadBalancerSourceRanges');
      const externalName = 'externalName' in spec ? 'left-out.invalid' : undefined;
      return { ...object, spec: { ...spec, externalName }, status: { loadBalancer: {} } };
    }
    case 'ServiceAccount':
      return omit(object, 'secrets', 'imagePullSecrets');
    default:
      return object;
  }
}

export function redact(objects: readonly KubeObject[]): KubeObject[] {
  const templates = new Map<string, number>();
  return objects
    .filter(({ kind }) => !DROPPED_KINDS.includes(kind))
    .map((object) => redactWithin(redactOwnFields(object), '', templates) as KubeObject);
}
