import { lookup } from '../../api/objects.ts';
import { resourceAmount } from '../../api/pod-resources.ts';
import type {
  Container,
  ContainerState,
  ContainerStatus,
  Pod,
  Probe,
  ResourceRequirements,
} from '../../api/types/index.ts';
import { indent, type Lines, longTime, optional, resourceList, section, sectionOrNone, sortedBy } from './lines.ts';

type EnvVar = NonNullable<Container['env']>[number];

export function describeResources(resources: ResourceRequirements | undefined): Lines {
  return [resourceList('Limits', resources?.limits), resourceList('Requests', resources?.requests)];
}

export function describeSeccomp(securityContext: Record<string, unknown> | undefined, nesting = ''): Lines {
  const profile = securityContext?.seccompProfile as { type: string; localhostProfile?: string } | undefined;
  return [optional('SeccompProfile', profile?.type), optional(`${nesting}LocalhostProfile`, profile?.localhostProfile)];
}

function describePorts(label: string, { ports = [] }: Container, field: 'containerPort' | 'hostPort'): string {
  const list = ports.map((port) => `${port[field] ?? 0}/${port.protocol ?? ''}${port.name ? ` (${port.name})` : ''}`);
  return `${label}${list.length > 1 ? 's' : ''}:\t${list.join(', ') || '<none>'}`;
}

function describeState(label: string, { running, waiting, terminated }: ContainerState): Lines {
  if (running) return [`${label}:\tRunning`, `  Started:\t${longTime(running.startedAt)}`];
  if (!terminated) return [`${label}:\tWaiting`, optional('  Reason', waiting?.reason)];
  return [
    `${label}:\tTerminated`,
    indent(
      optional('Reason', terminated.reason),
      optional('Message', terminated.message),
      `Exit Code:\t${terminated.exitCode}`,
      optional('Signal', terminated.signal || undefined),
      `Started:\t${longTime(terminated.startedAt)}`,
      `Finished:\t${longTime(terminated.finishedAt)}`,
    ),
  ];
}

function describeStatus({ state, lastState, ready, restartCount }: ContainerStatus): Lines {
  return [
    describeState('State', state),
    lastState?.terminated && describeState('Last State', lastState),
    `Ready:\t${ready ? 'True' : 'False'}`,
    `Restart Count:\t${restartCount}`,
  ];
}

function probeAction({ exec, httpGet, tcpSocket, grpc }: Probe): string {
  if (exec) return `exec [${exec.command?.join(' ') ?? ''}]`;
  if (tcpSocket) return `tcp-socket ${tcpSocket.host ?? ''}:${tcpSocket.port}`;
  if (grpc) return `grpc <pod>:${grpc.port} ${grpc.service ?? ''}`;
  if (!httpGet) return 'unknown';
  const path = (httpGet.path ?? '').replace(/^(?=[^/])/, '/').replace(/[?# %]/g, encodeURIComponent);
  return `http-get ${httpGet.scheme?.toLowerCase()}://${httpGet.host ?? ''}:${httpGet.port}${path}`;
}

function describeProbe(label: string, probe: Probe | undefined): Lines {
  if (!probe) return undefined;
  const timing = `delay=${probe.initialDelaySeconds ?? 0}s timeout=${probe.timeoutSeconds}s period=${probe.periodSeconds}s`;
  return `${label}:\t${probeAction(probe)} ${timing} #success=${probe.successThreshold} #failure=${probe.failureThreshold}`;
}

/** kubectl resolves only the fields of a pod's metadata that have no subscript. */
function fieldValue(pod: Pod | undefined, path: string): string {
  return (
    (pod && lookup({ 'metadata.name': pod.metadata.name, 'metadata.namespace': pod.metadata.namespace }, path)) ?? ''
  );
}

function resourceValue({ resources }: Container, resource: string, divisor: string): string {
  const [side, name = ''] = resource.split('.');
  const amount = resourceAmount(side === 'limits' ? resources.limits : resources.requests, name);
  if (amount === 0 && (resource === 'limits.cpu' || resource === 'limits.memory')) return 'node allocatable';
  return String(Math.ceil(amount / resourceAmount({ [name]: divisor === '0' ? '1' : divisor }, name)));
}

function describeVariable({ name, value = '', valueFrom }: EnvVar, container: Container, pod?: Pod): Lines {
  if (!valueFrom) return value.split('\n').map((line, index) => `${index === 0 ? `${name}:` : ''}\t${line}`);
  const { fieldRef, resourceFieldRef, secretKeyRef, configMapKeyRef } = valueFrom;
  if (fieldRef) {
    return `${name}:\t${fieldValue(pod, String(fieldRef.fieldPath))} (${fieldRef.apiVersion}:${fieldRef.fieldPath})`;
  }
  if (resourceFieldRef) {
    const { resource, divisor = '1' } = resourceFieldRef;
    return `${name}:\t${resourceValue(container, String(resource), String(divisor))} (${resource})`;
  }
  const source = secretKeyRef ?? configMapKeyRef;
  const place = secretKeyRef ? 'in secret' : 'of config map';
  return (
    source &&
    `${name}:\t<set to the key '${source.key}' ${place} '${source.name}'>\tOptional: ${source.optional ?? false}`
  );
}

function describeEnvSources({ envFrom = [] }: Container): Lines {
  return envFrom.map(({ prefix, configMapRef, secretRef }) => {
    const source: { name?: string; optional?: boolean } = configMapRef ?? secretRef ?? {};
    const kind = `${configMapRef ? 'ConfigMap' : 'Secret'}${prefix ? ` with prefix '${prefix}'` : ''}`;
    return `${source.name}\t${kind}\tOptional: ${source.optional ?? false}`;
  });
}

function describeMounts({ volumeMounts }: Container): Lines {
  return sortedBy(volumeMounts, (mount) => mount.mountPath).map(
    ({ name, mountPath, readOnly, subPath }) =>
      `${mountPath} from ${name} (${readOnly ? 'ro' : 'rw'}${subPath ? `,path=${JSON.stringify(subPath)}` : ''})`,
  );
}

/** The lines under a container's name. A template's containers have no pod. */
export function describeContainer(container: Container, pod?: Pod): Lines {
  const statuses = [...(pod?.status.initContainerStatuses ?? []), ...(pod?.status.containerStatuses ?? [])];
  const status = statuses.find(({ name }) => name === container.name);
  const splitLines = (words: string[] = []): string[] => words.flatMap((word) => word.split('\n'));
  return [
    status && `Container ID:\t${status.containerID ?? ''}`,
    `Image:\t${container.image}`,
    status && `Image ID:\t${status.imageID ?? ''}`,
    describePorts('Port', container, 'containerPort'),
    describePorts('Host Port', container, 'hostPort'),
    describeSeccomp(container.securityContext, '  '),
    section('Command', splitLines(container.command)),
    section('Args', splitLines(container.args)),
    status && describeStatus(status),
    describeResources(container.resources),
    describeProbe('Liveness', container.livenessProbe),
    describeProbe('Readiness', container.readinessProbe),
    describeProbe('Startup', container.startupProbe),
    section('Environment Variables from', describeEnvSources(container)),
    sectionOrNone(
      'Environment',
      container.env?.map((variable) => describeVariable(variable, container, pod)),
    ),
    sectionOrNone('Mounts', describeMounts(container)),
  ];
}
