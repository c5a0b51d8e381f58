import { dnsLabelErrors, dnsSubdomainErrors, qualifiedNameErrors } from '../../api/names.ts';
import type { Pod, PodSpec, PodTemplateSpec } from '../../api/types/index.ts';
import { MIRROR_POD_ANNOTATION } from '../../api/well-known.ts';
import { validatePodClaims } from './claims.ts';
import { validateContainers } from './containers.ts';
import type { Field } from './field.ts';
import { validateAnnotations, validateLabels } from './meta.ts';
import { validatePodResize } from './pod-resize.ts';
import { MAX_INT32, validatePodUpdate } from './pod-update.ts';
import { validatePodLevelResources, validateResources } from './resources.ts';
import { PREEMPTION_POLICIES, validateAffinity, validateSpread, validateTolerations } from './scheduling.ts';
import { validateVolumes } from './volumes.ts';

const DELETION_COST = 'controller.kubernetes.io/pod-deletion-cost';

/** Replicas share one immutable spec, which need be checked only once. */
const validSpecs = new WeakSet<PodSpec>();

function validateHostNetwork({ containers }: PodSpec, field: Field): void {
  field.each('containers', containers, ({ ports }, container) => {
    container.each('ports', ports, ({ hostPort, containerPort }, at) => {
      if (!hostPort || hostPort === containerPort) return;
      at.child('hostPort').invalid(hostPort, 'must match `containerPort` when `hostNetwork` is true');
    });
  });
}

function validatePodSpec(spec: PodSpec, field: Field): void {
  const name = (key: keyof PodSpec, rule: (text: string) => string[]): void => {
    const value = spec[key];
    if (typeof value === 'string') field.child(key).check(value, rule);
  };
  const volumes = validateVolumes(spec.volumes, field);
  if (spec.resourceClaims) validatePodClaims(spec, field);
  validateContainers(spec, field, volumes);
  if (spec.resources) validatePodLevelResources(spec, spec.resources, field.child('resources'));
  if (spec.hostNetwork) validateHostNetwork(spec, field);
  field.child('restartPolicy').oneOf(spec.restartPolicy, ['Always', 'OnFailure', 'Never']);
  field.child('dnsPolicy').oneOf(spec.dnsPolicy, ['ClusterFirstWithHostNet', 'ClusterFirst', 'Default', 'None']);
  validateLabels(spec.nodeSelector, field.child('nodeSelector'));
  if (spec.affinity) validateAffinity(spec.affinity, field.child('affinity'));
  if (spec.dnsPolicy === 'None' && !('dnsConfig' in spec)) {
    field.child('dnsConfig').required('must provide `dnsConfig` when `dnsPolicy` is None');
  }
  field.each('readinessGates', spec.readinessGates, ({ conditionType }, at) => {
    at.child('conditionType').check(conditionType, qualifiedNameErrors);
  });
  const gates = new Set<string>();
  field.each('schedulingGates', spec.schedulingGates, (gate, at) => {
    at.check(gate.name, qualifiedNameErrors);
    at.unique(gate.name, gates);
  });
  if (spec.topologySpreadConstraints) validateSpread(spec.topologySpreadConstraints, field);
  name('serviceAccountName', dnsSubdomainErrors);
  name('nodeName', dnsSubdomainErrors);
  const deadline = spec.activeDeadlineSeconds;
  if (deadline !== undefined && (deadline < 1 || deadline > MAX_INT32)) {
    field.child('activeDeadlineSeconds').invalid(deadline, `must be between 1 and ${MAX_INT32}, inclusive`);
  }
  name('hostname', dnsLabelErrors);
  name('subdomain', dnsLabelErrors);
  validateTolerations(spec.tolerations, field);
  name('priorityClassName', dnsSubdomainErrors);
  name('runtimeClassName', dnsSubdomainErrors);
  field.child('preemptionPolicy').oneOf(spec.preemptionPolicy, PREEMPTION_POLICIES);
  if (spec.overhead) validateResources({ limits: spec.overhead }, field.child('overhead'));
  if (spec.os?.name === '') field.child('os.name').required();
  else if (spec.os) field.child('os').oneOf(spec.os.name, ['linux', 'windows']);
}

function validatePodAnnotations({ metadata: { annotations }, spec }: PodTemplateSpec, field: Field): void {
  const [mirror, cost] = [annotations?.[MIRROR_POD_ANNOTATION], annotations?.[DELETION_COST]];
  if (mirror !== undefined && !spec.nodeName) {
    field.at(MIRROR_POD_ANNOTATION).invalid(mirror, 'must set spec.nodeName if mirror pod annotation is set');
  }
  if (cost !== undefined && !(/^(0|-\d+|[1-9]\d*)$/.test(cost) && Number(cost) === (Number(cost) | 0))) {
    field.at(DELETION_COST).invalid(cost, 'must be a 32bit integer');
  }
}

export function validateTemplate(template: PodTemplateSpec, field: Field): void {
  validateLabels(template.metadata.labels, field.child('labels'));
  validateAnnotations(template.metadata.annotations, field.child('annotations'));
  validatePodAnnotations(template, field.child('annotations'));
  validatePodSpec(template.spec, field.child('spec'));
  if ('ephemeralContainers' in template.spec) {
    field.child('spec.ephemeralContainers').forbidden('ephemeral containers not allowed in pod template');
  }
}

export function validatePod(pod: Pod, root: Field, old?: Pod, subresource?: 'resize'): void {
  const field = root.child('spec');
  if (pod.metadata.annotations) validatePodAnnotations(pod, root.child('metadata.annotations'));
  if (pod.spec !== old?.spec && !validSpecs.has(pod.spec)) {
    validatePodSpec(pod.spec, field);
    field.each('containers', pod.spec.containers, validateImage);
    field.each('initContainers', pod.spec.initContainers, validateImage);
    if (root.errors.length === 0) validSpecs.add(pod.spec);
  }
  if (old) {
    (subresource ? validatePodResize : validatePodUpdate)(pod, old, root);
    return;
  }
  if ('ephemeralContainers' in pod.spec) field.child('ephemeralContainers').forbidden('cannot be set on create');
  if (pod.spec.nodeName && pod.spec.schedulingGates) {
    field.child('nodeName').forbidden('cannot be set until all schedulingGates have been cleared');
  }
}

/** A template may have such an image. Its pods are then refused. */
function validateImage({ image = '' }: { image?: string }, field: Field): void {
  if (image !== image.trim()) field.child('image').invalid(image, 'must not have leading or trailing whitespace');
}
