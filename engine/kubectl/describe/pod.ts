import { findCondition } from '../../api/conditions.ts';
import { isTerminal } from '../../api/pods.ts';
import type { Container, Pod, PodSpec, PodTemplateSpec, Toleration } from '../../api/types/index.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { age } from '../printers/age.ts';
import { describeContainer, describeResources, describeSeccomp } from './containers.ts';
import {
  annotationLines,
  controlledBy,
  identity,
  indent,
  type Lines,
  labelsAndAnnotations,
  longTime,
  multiline,
  optional,
  pairs,
  section,
  sectionOrNone,
  selectorText,
  sortedBy,
} from './lines.ts';
import { describeVolume } from './volumes.ts';

function formatToleration({ key = '', value, effect, operator, tolerationSeconds }: Toleration): string {
  return [
    `${key}${value ? `=${value}` : ''}${effect ? `:${effect}` : ''}`,
    operator === 'Exists' && !value && 'op=Exists',
    tolerationSeconds !== undefined && `for ${tolerationSeconds}s`,
  ]
    .filter(Boolean)
    .join(' ');
}

function tolerationsOf(spec: PodSpec): string[] {
  return sortedBy(spec.tolerations, ({ key = '' }) => key).map(formatToleration);
}

function describeSpread(spec: PodSpec): Lines {
  const constraints = sortedBy(spec.topologySpreadConstraints, ({ topologyKey }) => topologyKey).map(
    ({ topologyKey, whenUnsatisfiable, maxSkew, labelSelector }) =>
      `${topologyKey}:${whenUnsatisfiable} when max skew ${maxSkew} is exceeded` +
      (labelSelector ? ` for selector ${selectorText(labelSelector)}` : ''),
  );
  return constraints.length > 0 && multiline('Topology Spread Constraints', constraints);
}

function describePhase(pod: Pod, now: number): Lines {
  const { deletionTimestamp, deletionGracePeriodSeconds } = pod.metadata;
  if (!deletionTimestamp || isTerminal(pod)) return `Status:\t${pod.status.phase}`;
  return [
    `Status:\tTerminating (lasts ${age(deletionTimestamp, now)})`,
    `Termination Grace Period:\t${deletionGracePeriodSeconds}s`,
  ];
}

function statusTable(label: string, rows: { type: string; status: string }[] = []): Lines {
  return (
    rows.length > 0 &&
    section(
      label,
      'Type\tStatus',
      rows.map(({ type, status }) => `${type} \t${status} `),
    )
  );
}

export function describePod(pod: Pod, { sim }: Cluster): Lines {
  const { spec, status } = pod;
  const containers = (list: Container[] = []): Lines =>
    list.map((container) => [`${container.name}:`, indent(describeContainer(container, pod))]);
  const gates = spec.readinessGates?.map(
    ({ conditionType: type }) => findCondition(pod, type) ?? { type, status: '<none>' },
  );
  return [
    identity(pod),
    optional('Priority', spec.priority),
    optional('Priority Class Name', spec.priorityClassName),
    optional('Runtime Class Name', spec.runtimeClassName),
    optional('Service Account', spec.serviceAccountName),
    `Node:\t${spec.nodeName ? `${spec.nodeName}/${status.hostIP ?? ''}` : '<none>'}`,
    optional('Start Time', status.startTime && longTime(status.startTime)),
    labelsAndAnnotations(pod),
    describePhase(pod, sim.now),
    optional('Reason', status.reason),
    optional('Message', status.message),
    describeSeccomp(spec.securityContext),
    `IP:\t${status.podIP ?? ''}`,
    sectionOrNone(
      'IPs',
      status.podIPs?.map(({ ip }) => `IP:\t${ip}`),
    ),
    controlledBy(pod),
    optional('NominatedNodeName', status.nominatedNodeName),
    section('Resources', describeResources(spec.resources)),
    section('Init Containers', containers(spec.initContainers)),
    section('Containers', containers(spec.containers)),
    statusTable('Readiness Gates', gates),
    statusTable('Conditions', status.conditions),
    sectionOrNone(
      'Volumes',
      spec.volumes?.map((volume) => [`${volume.name}:`, indent(describeVolume(volume))]),
    ),
    `QoS Class:\t${status.qosClass}`,
    multiline('Node-Selectors', pairs(spec.nodeSelector)),
    multiline('Tolerations', tolerationsOf(spec)),
    describeSpread(spec),
  ];
}

/** In a template, a name stands one space in from its heading, and its details two. */
function named<T extends { name: string }>(label: string, items: T[] | undefined, describe: (item: T) => Lines): Lines {
  if (!items?.length) return undefined;
  return [`  ${label}:`, indent(items.map((item) => [` ${item.name}:`, indent(describe(item))]))];
}

export function describePodTemplate({ metadata, spec }: PodTemplateSpec): Lines {
  const hasAnnotations = Object.keys(metadata.annotations ?? {}).length > 0;
  return [
    'Pod Template:',
    multiline('  Labels', pairs(metadata.labels)),
    hasAnnotations && annotationLines('  Annotations', metadata.annotations),
    optional('  Service Account', spec.serviceAccountName),
    named('Init Containers', spec.initContainers, describeContainer),
    named('Containers', spec.containers, describeContainer),
    named('Volumes', spec.volumes, describeVolume) ?? '  Volumes:\t<none>',
    indent(describeSpread(spec)),
    optional('  Priority Class Name', spec.priorityClassName),
    multiline('  Node-Selectors', pairs(spec.nodeSelector)),
    multiline('  Tolerations', tolerationsOf(spec)),
  ];
}
