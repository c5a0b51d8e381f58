import { dnsLabelErrors } from '../../api/names.ts';
import { isSidecar } from '../../api/pods.ts';
import type { Container, PodSpec, Probe } from '../../api/types/index.ts';
import { validateClaimNames } from './claims.ts';
import { validateEnv } from './env.ts';
import type { Field } from './field.ts';
import { PROTOCOLS, portErrors, portNameErrors } from './ports.ts';
import { validateResources } from './resources.ts';
import { validateMounts } from './volumes.ts';

const PROBES = ['livenessProbe', 'readinessProbe', 'startupProbe'] as const;
const HANDLERS = ['exec', 'httpGet', 'tcpSocket', 'grpc'] as const;
const PROBE_NUMBERS = [
  'initialDelaySeconds',
  'timeoutSeconds',
  'periodSeconds',
  'successThreshold',
  'failureThreshold',
] as const;

function validatePorts({ ports }: Container, field: Field): void {
  const names = new Set<string>();
  field.each('ports', ports, ({ name, containerPort, hostPort, protocol }, at) => {
    if (name && portNameErrors(name).length > 0) at.child('name').check(name, portNameErrors);
    else if (name) at.child('name').unique(name, names);
    at.child('containerPort').checkRequired(containerPort, portErrors);
    if (hostPort) at.child('hostPort').check(hostPort, portErrors);
    at.child('protocol').oneOf(protocol, PROTOCOLS);
  });
}

function validateHostPorts({ ports }: Container, field: Field, taken: Set<string>): void {
  field.each('ports', ports, ({ protocol, hostIP = '', hostPort }, at) => {
    if (hostPort) at.child('hostPort').unique(`${protocol}/${hostIP}/${hostPort}`, taken);
  });
}

function validateProbe(probe: Probe, field: Field, mustSucceedOnce: boolean): void {
  const [handler, ...extra] = HANDLERS.filter((name) => probe[name]);
  if (handler === 'exec') {
    if (!probe.exec?.command) field.child('exec.command').required();
  } else if (handler) {
    field.child(`${handler}.port`).check(probe[handler]?.port ?? 0, portErrors);
    if (handler === 'httpGet') field.child('httpGet.scheme').oneOf(probe.httpGet?.scheme, ['HTTP', 'HTTPS']);
  } else field.required('must specify a handler type');
  for (const name of extra) field.child(name).forbidden('may not specify more than 1 handler type');
  for (const name of PROBE_NUMBERS) field.child(name).nonNegative(probe[name]);
  if (mustSucceedOnce && probe.successThreshold !== 1) {
    field.child('successThreshold').invalid(probe.successThreshold, 'must be 1');
  }
}

function validateProbes(container: Container, field: Field): void {
  for (const name of PROBES) {
    if (container[name]) validateProbe(container[name], field.child(name), name !== 'readinessProbe');
  }
}

function validateResizePolicy({ resizePolicy }: Container, field: Field, spec: PodSpec): void {
  const [list, resources] = [field.child('resizePolicy'), new Set<string>()];
  field.each('resizePolicy', resizePolicy, ({ resourceName, restartPolicy }, at) => {
    at.unique(resourceName, resources);
    if (resourceName) list.oneOf(resourceName, ['cpu', 'memory']);
    else list.required();
    if (restartPolicy) list.oneOf(restartPolicy, ['NotRequired', 'RestartContainer']);
    else list.required();
    if (spec.restartPolicy === 'Never' && restartPolicy !== 'NotRequired') {
      list.invalid(restartPolicy, "must be 'NotRequired' when `restartPolicy` is 'Never'");
    }
  });
}

function validateContainer(container: Container, field: Field, spec: PodSpec, volumes: ReadonlySet<string>): void {
  field.child('name').checkRequired(container.name, dnsLabelErrors);
  field.child('image').checkRequired(container.image);
  field.child('terminationMessagePolicy').oneOf(container.terminationMessagePolicy, ['File', 'FallbackToLogsOnError']);
  if (container.ports) validatePorts(container, field);
  validateEnv(container, field);
  if (container.volumeMounts) validateMounts(container, field, volumes);
  field.child('imagePullPolicy').oneOf(container.imagePullPolicy, ['Always', 'IfNotPresent', 'Never']);
  validateResources(container.resources, field.child('resources'));
  if (container.resources.claims) validateClaimNames(container.resources, field.child('resources'), spec);
  if (container.resizePolicy) validateResizePolicy(container, field, spec);
}

/** `volumes` names those that may be mounted. */
export function validateContainers(spec: PodSpec, field: Field, volumes: ReadonlySet<string>): void {
  const [names, hostPorts] = [new Set<string>(), new Set<string>()];
  if (spec.containers.length === 0) field.child('containers').required();
  field.each('containers', spec.containers, (container, at) => {
    validateContainer(container, at, spec, volumes);
    at.child('name').unique(container.name, names);
    validateProbes(container, at);
  });
  field.each('containers', spec.containers, (container, at) => validateHostPorts(container, at, hostPorts));

  field.each('initContainers', spec.initContainers, (container, at) => {
    validateContainer(container, at, spec, volumes);
    if (container.name || names.has('')) at.child('name').unique(container.name, names);
    // Init containers run one at a time, so each is checked alone, and upstream numbers each as the first.
    validateHostPorts(container, field.child('initContainers').at(0), new Set());
    if (isSidecar(container)) validateProbes(container, at);
    else {
      for (const name of ['lifecycle', ...PROBES].filter((each) => each in container)) {
        at.child(name).forbidden('may not be set for init containers without restartPolicy=Always');
      }
    }
  });
}
