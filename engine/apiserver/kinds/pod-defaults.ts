import { lookup } from '../../api/objects.ts';
import { aggregateContainers, isPodLevelResource } from '../../api/pod-resources.ts';
import { isSidecar } from '../../api/pods.ts';
import { formatQuantity, parseQuantity } from '../../api/quantity.ts';
import type {
  Container,
  ContainerPort,
  PodSpec,
  Probe,
  ResourceList,
  ResourceRequirements,
  Volume,
} from '../../api/types/index.ts';
import { DEFAULT_SCHEDULER } from '../../api/well-known.ts';

const NANOS_PER_MILLI = 1_000_000n;

/** Rounds up to thousandths, the finest that a resource is stored in. */
export function roundResources(...lists: (ResourceList | undefined)[]): void {
  for (const list of lists) {
    for (const name in list) {
      const text = list[name] ?? '';
      if (!/[nu]$|e-/.test(text)) continue;
      const { nanos, format } = parseQuantity(text);
      const millis = (nanos + (nanos < 0n ? -1n : 1n) * (NANOS_PER_MILLI - 1n)) / NANOS_PER_MILLI;
      list[name] = formatQuantity({ nanos: millis * NANOS_PER_MILLI, format });
    }
  }
}

/** An image with neither tag nor digest means `latest`. One whose name does not parse has no tag at all. */
function meansLatest(image = ''): boolean {
  const match = /^(?:[\w.-]+(?::\d+)?\/)?[a-z0-9][a-z0-9._/-]*(?::(\w[\w.-]*))?(@.+)?$/.exec(image);
  return match !== null && (match[1] === 'latest' || (!match[1] && !match[2]));
}

function defaultMode(source: { defaultMode?: number }): void {
  source.defaultMode ??= 0o644;
}

function withRequestsAndHostPorts(container: Container, hostNetwork: boolean | undefined): Container {
  const { resources, ports } = container;
  const next = { ...container };
  if (resources.limits) next.resources = { ...resources, requests: { ...resources.limits, ...resources.requests } };
  if (hostNetwork && ports) next.ports = ports.map((port) => ({ hostPort: port.containerPort, ...port }));
  return next;
}

function withoutRestartPolicy({ restartPolicy: _dropped, ...container }: Container): Container {
  return container;
}

function pick(list: ResourceList, wanted: (name: string) => boolean): ResourceList {
  return Object.fromEntries(Object.entries(list).filter(([name]) => wanted(name)));
}

/** A pod-level request defaults to what the containers ask for together, and failing that to the limit. */
function podLevelResources(spec: PodSpec, given: ResourceRequirements): ResourceRequirements {
  if (!given.limits && !given.requests) return given;
  const isHugePages = (name: string): boolean => name.startsWith('hugepages-');
  const containerLimits = aggregateContainers(spec, ({ resources }) => resources.limits);
  const containerRequests = aggregateContainers(spec, ({ resources }) => resources.requests);
  const limits = {
    ...pick(containerLimits, (name) => isHugePages(name) && !lookup(given.requests, name)),
    ...given.limits,
  };
  if (Object.keys(limits).length === 0) return given;
  const requests = {
    ...pick(limits, isPodLevelResource),
    ...pick(containerRequests, (name) => name === 'cpu' || name === 'memory'),
    ...given.requests,
  };
  return { ...given, limits, requests };
}

/** These apply to a pod and not to a template. */
export function withPodOnlyDefaults(given: PodSpec): PodSpec {
  const spec = { enableServiceLinks: true, ...given };
  const complete = (container: Container): Container => withRequestsAndHostPorts(container, spec.hostNetwork);
  spec.containers = spec.containers.map(complete);
  if (spec.initContainers) spec.initContainers = spec.initContainers.map(complete);
  if (spec.resources) spec.resources = podLevelResources(spec, spec.resources);
  return spec;
}

export const POD_DEFAULTS = {
  PodSpec(spec: PodSpec): void {
    spec.dnsPolicy ??= 'ClusterFirst';
    spec.restartPolicy ??= 'Always';
    spec.schedulerName ??= DEFAULT_SCHEDULER;
    spec.securityContext ??= {};
    spec.terminationGracePeriodSeconds ??= 30;
    const account = spec.serviceAccountName ?? spec.serviceAccount;
    if (account) Object.assign(spec, { serviceAccount: account, serviceAccountName: account });
    roundResources(spec.overhead);
    // A container's own restart policy is behind a feature gate that is off, except for the one that makes a sidecar.
    spec.containers = spec.containers.map(withoutRestartPolicy);
    if (spec.initContainers) {
      spec.initContainers = spec.initContainers.map((each) => (isSidecar(each) ? each : withoutRestartPolicy(each)));
    }
  },
  Container(container: Container): void {
    container.imagePullPolicy ??= meansLatest(container.image) ? 'Always' : 'IfNotPresent';
    container.terminationMessagePath ??= '/dev/termination-log';
    container.terminationMessagePolicy ??= 'File';
  },
  ContainerPort(port: ContainerPort): void {
    port.protocol ??= 'TCP';
  },
  ResourceRequirements({ limits, requests }: ResourceRequirements): void {
    roundResources(limits, requests);
  },
  Probe(probe: Probe): void {
    probe.timeoutSeconds ??= 1;
    probe.periodSeconds ??= 10;
    probe.successThreshold ??= 1;
    probe.failureThreshold ??= 3;
  },
  HTTPGetAction(action: NonNullable<Probe['httpGet']>): void {
    action.path ??= '/';
    action.port ??= 0;
    action.scheme ??= 'HTTP';
  },
  TCPSocketAction(action: NonNullable<Probe['tcpSocket']>): void {
    action.port ??= 0;
  },
  ObjectFieldSelector(selector: { apiVersion?: string }): void {
    selector.apiVersion ??= 'v1';
  },
  ResourceFieldSelector(selector: { divisor?: string }): void {
    selector.divisor ??= '0';
  },
  Volume(volume: Volume): void {
    if (Object.keys(volume).length === 1) volume.emptyDir = {};
  },
  HostPathVolumeSource(source: { type?: string }): void {
    source.type ??= '';
  },
  ServiceAccountTokenProjection(token: { expirationSeconds?: number }): void {
    token.expirationSeconds ??= 3600;
  },
  PersistentVolumeClaimSpec(spec: { volumeMode?: string }): void {
    spec.volumeMode ??= 'Filesystem';
  },
  PersistentVolumeClaimStatus(status: { phase?: string }): void {
    status.phase ??= 'Pending';
  },
  ConfigMapVolumeSource: defaultMode,
  DownwardAPIVolumeSource: defaultMode,
  ProjectedVolumeSource: defaultMode,
  SecretVolumeSource: defaultMode,
};
