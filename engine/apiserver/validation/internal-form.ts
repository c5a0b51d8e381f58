// Some errors quote a value as JSON of the server's internal Go types: every field, capitalised, in declared order.
import { structuredPatch } from 'diff';
import { lookup } from '../../api/objects.ts';
import type { Labels, PodSpec } from '../../api/types/index.ts';
import { fieldsOf, type SchemaField, type SchemaType, typeNamed } from '../schema/index.ts';
import { sortedMap } from './field.ts';
import { showSelector } from './meta.ts';

const RULES = 'RequiredDuringSchedulingIgnoredDuringExecution PreferredDuringSchedulingIgnoredDuringExecution';
const STRATEGY = 'Type RollingUpdate';

/** A `*` marks a string that is null when unset. Structs not listed here are shown in alphabetical order. */
const DECLARED_ORDER: Readonly<Record<string, string>> = {
  PodSpec:
    'Volumes InitContainers Containers EphemeralContainers RestartPolicy TerminationGracePeriodSeconds ActiveDeadlineSeconds DNSPolicy NodeSelector ServiceAccountName AutomountServiceAccountToken NodeName SecurityContext ImagePullSecrets Hostname Subdomain SetHostnameAsFQDN Affinity SchedulerName Tolerations HostAliases PriorityClassName Priority PreemptionPolicy* DNSConfig ReadinessGates RuntimeClassName* Overhead EnableServiceLinks TopologySpreadConstraints OS SchedulingGates ResourceClaims Resources HostnameOverride*',
  PodSecurityContext:
    'HostNetwork HostPID HostIPC ShareProcessNamespace HostUsers SELinuxOptions WindowsOptions RunAsUser RunAsGroup RunAsNonRoot SupplementalGroups SupplementalGroupsPolicy* FSGroup FSGroupChangePolicy* Sysctls SeccompProfile AppArmorProfile SELinuxChangePolicy*',
  Container:
    'Name Image Command Args WorkingDir Ports EnvFrom Env Resources ResizePolicy RestartPolicy* RestartPolicyRules VolumeMounts VolumeDevices LivenessProbe ReadinessProbe StartupProbe Lifecycle TerminationMessagePath TerminationMessagePolicy ImagePullPolicy SecurityContext Stdin StdinOnce TTY',
  ContainerPort: 'Name HostPort ContainerPort Protocol HostIP',
  EnvVar: 'Name Value ValueFrom',
  EnvVarSource: 'FieldRef ResourceFieldRef ConfigMapKeyRef SecretKeyRef FileKeyRef',
  ResourceRequirements: 'Limits Requests Claims',
  VolumeMount: 'Name ReadOnly RecursiveReadOnly* MountPath SubPath MountPropagation* SubPathExpr',
  Probe:
    'Exec HTTPGet TCPSocket GRPC InitialDelaySeconds TimeoutSeconds PeriodSeconds SuccessThreshold FailureThreshold TerminationGracePeriodSeconds',
  HTTPGetAction: 'Path Port Host Scheme HTTPHeaders',
  SecurityContext:
    'Capabilities Privileged SELinuxOptions WindowsOptions RunAsUser RunAsGroup RunAsNonRoot ReadOnlyRootFilesystem AllowPrivilegeEscalation ProcMount* SeccompProfile AppArmorProfile',
  Volume:
    'Name HostPath EmptyDir GCEPersistentDisk AWSElasticBlockStore GitRepo Secret NFS ISCSI Glusterfs PersistentVolumeClaim RBD Quobyte FlexVolume Cinder CephFS Flocker DownwardAPI FC AzureFile ConfigMap VsphereVolume AzureDisk PhotonPersistentDisk Projected PortworxVolume ScaleIO StorageOS CSI Ephemeral Image',
  ProjectedVolumeSource: 'Sources DefaultMode',
  VolumeProjection: 'Secret DownwardAPI ConfigMap ServiceAccountToken ClusterTrustBundle PodCertificate',
  ConfigMapProjection: 'Name Items Optional',
  DownwardAPIVolumeFile: 'Path FieldRef ResourceFieldRef Mode',
  ObjectFieldSelector: 'APIVersion FieldPath',
  KeyToPath: 'Key Path Mode',
  Toleration: 'Key Operator Value Effect TolerationSeconds',
  TopologySpreadConstraint:
    'MaxSkew TopologyKey WhenUnsatisfiable LabelSelector MinDomains NodeAffinityPolicy* NodeTaintsPolicy* MatchLabelKeys',
  PodAffinityTerm: 'LabelSelector Namespaces TopologyKey NamespaceSelector MatchLabelKeys MismatchLabelKeys',
  PreferredSchedulingTerm: 'Weight Preference',
  WeightedPodAffinityTerm: 'Weight PodAffinityTerm',
  ServicePort: 'Name Protocol AppProtocol* Port TargetPort NodePort',
  NodeAffinity: RULES,
  PodAffinity: RULES,
  PodAntiAffinity: RULES,
  DeploymentStrategy: STRATEGY,
  DaemonSetUpdateStrategy: STRATEGY,
  StatefulSetUpdateStrategy: STRATEGY,
  RollingUpdateStatefulSetStrategy: 'Partition MaxUnavailable',
  PodDisruptionBudgetSpec: 'MinAvailable Selector MaxUnavailable UnhealthyPodEvictionPolicy',
};

/** These belong to a pod's security context in the internal types. */
const HOST_FIELDS = ['hostNetwork', 'hostPID', 'hostIPC', 'shareProcessNamespace', 'hostUsers'];

function zeroOf({ type, presence }: SchemaField): unknown {
  if (type.shape !== 'scalar' || presence === 'pointer' || /^(Quantity|IntOrString|Time)$/.test(type.name)) return null;
  return type.name === 'bool' ? false : type.name.startsWith('int') ? 0 : '';
}

function convertStruct(type: SchemaType, struct: Record<string, unknown>): object {
  const fields = [...fieldsOf(type).values()];
  if (type.name === 'PodSecurityContext') {
    fields.push(...[...fieldsOf(typeNamed('PodSpec')).values()].filter(({ name }) => HOST_FIELDS.includes(name)));
  }
  const hostFields = Object.fromEntries(HOST_FIELDS.map((name) => [name, struct[name]]));
  const source =
    type.name === 'PodSpec'
      ? { ...struct, securityContext: { ...(struct.securityContext as object), ...hostFields } }
      : struct;
  const names =
    lookup(DECLARED_ORDER, type.name)?.split(' ') ??
    fields.map(({ name }) => name.charAt(0).toUpperCase() + name.slice(1));
  return Object.fromEntries(
    names.map((marked) => {
      const name = marked.replace('*', '');
      const field = fields.find((each) => each.name.toLowerCase() === name.toLowerCase());
      const value = field && source[field.name];
      if (field && value !== undefined) return [name, convert(field.type, value)];
      return [name, field && name === marked ? zeroOf(field) : null];
    }),
  );
}

function convert(type: SchemaType, value: unknown): unknown {
  const { shape, element = type } = type;
  if (value === undefined || shape === 'scalar') return value;
  if (shape === 'list') return (value as unknown[]).map((item) => convert(element, item));
  if (shape === 'map') return sortedMap(value as Labels);
  if (type.name === 'LabelSelector') return showSelector(value as object);
  const struct = value as Record<string, unknown>;
  if (type.name !== 'PodTemplateSpec') return convertStruct(type, struct);
  const { labels, annotations } = struct.metadata as Record<string, Labels | undefined>;
  const metadata = { labels: sortedMap(labels) ?? undefined, annotations: sortedMap(annotations) ?? undefined };
  return { ...metadata, Spec: convert(typeNamed('PodSpec'), struct.spec) };
}

export function internalForm(typeName: string, value: unknown): unknown {
  return convert(typeNamed(typeName), value);
}

/** The unified diff that follows the refusal to change a pod. */
export function specDiff(before: PodSpec, after: PodSpec): string {
  const text = (spec: PodSpec): string => `${JSON.stringify(internalForm('PodSpec', spec), null, 1)}\n`;
  const { hunks } = structuredPatch('', '', text(before), text(after), '', '', { context: 3 });
  const lines = hunks.flatMap((hunk) => [
    `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
    ...hunk.lines,
  ]);
  return `${lines.join('\n')}\n`;
}
