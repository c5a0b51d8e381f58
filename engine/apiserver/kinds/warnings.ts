import { dnsLabelErrors, labelValueErrors } from '../../api/names.ts';
import { lookup, sameValue } from '../../api/objects.ts';
import { podSpecOf } from '../../api/pods.ts';
import { milliValue } from '../../api/quantity.ts';
import type { Container, KubeObject, NodeSelectorTerm, PodAffinityTerm, PodSpec } from '../../api/types/index.ts';
import { REGION_LABEL, ZONE_LABEL } from '../../api/well-known.ts';
import { Field } from '../validation/field.ts';
import { PREFERRED, REQUIRED } from '../validation/scheduling.ts';

const DEPRECATED_LABELS: Readonly<Record<string, string>> = {
  'beta.kubernetes.io/arch': 'deprecated since v1.14; use "kubernetes.io/arch" instead',
  'beta.kubernetes.io/os': 'deprecated since v1.14; use "kubernetes.io/os" instead',
  'beta.kubernetes.io/instance-type': 'deprecated since v1.17; use "node.kubernetes.io/instance-type" instead',
  'failure-domain.beta.kubernetes.io/region': `deprecated since v1.17; use "${REGION_LABEL}" instead`,
  'failure-domain.beta.kubernetes.io/zone': `deprecated since v1.17; use "${ZONE_LABEL}" instead`,
  'node-role.kubernetes.io/master': 'use "node-role.kubernetes.io/control-plane" instead',
};
const NULL_SELECTOR = 'a null labelSelector results in matching no pod';
/** The sources that the scheduler's volume plugins act on. */
const SCHEDULED_VOLUMES = [
  'persistentVolumeClaim',
  'ephemeral',
  'awsElasticBlockStore',
  'gcePersistentDisk',
  'iscsi',
  'rbd',
];
/** A warning about a name's length or dots goes to these, whose names become their pods' hostnames. */
const NAMES_IN_HOSTNAMES = ['Deployment', 'Job', 'Pod', 'ReplicaSet'];
const UNSIMULATED_JOB_FIELDS = ['podFailurePolicy', 'successPolicy', 'backoffLimitPerIndex', 'maxFailedIndexes'];

/** Replicas share one immutable spec, which need be looked at only once. */
const quietSpecs = new WeakSet<PodSpec>();

function warnOfLabel(key: string, field: Field): void {
  const advice = lookup(DEPRECATED_LABELS, key);
  if (advice) field.report(`${key} is ${advice}`);
}

function warnOfNodeTerm({ matchExpressions }: NodeSelectorTerm, field: Field, checkValues: boolean): void {
  field.each('matchExpressions', matchExpressions, ({ key, values }, at) => {
    warnOfLabel(key, at.child('key'));
    at.each('values', checkValues ? values : undefined, (value, item) => {
      for (const message of labelValueErrors(value)) item.report(`${value} is invalid, ${message}`);
    });
  });
}

function warnOfNodeChoice({ nodeSelector, affinity, topologySpreadConstraints }: PodSpec, field: Field): void {
  for (const key in nodeSelector) {
    const advice = lookup(DEPRECATED_LABELS, key);
    if (advice) field.child('nodeSelector').at(key).report(advice);
  }
  const [rules, node] = [affinity?.nodeAffinity, field.child('affinity.nodeAffinity')];
  node.each(`${REQUIRED}.nodeSelectorTerms`, rules?.[REQUIRED]?.nodeSelectorTerms, (term, at) => {
    warnOfNodeTerm(term, at, false);
  });
  node.each(PREFERRED, rules?.[PREFERRED], ({ preference }, at) => {
    warnOfNodeTerm(preference, at.child('preference'), true);
  });
  field.each('topologySpreadConstraints', topologySpreadConstraints, ({ topologyKey, labelSelector }, at) => {
    warnOfLabel(topologyKey, at.child('topologyKey'));
    if (!labelSelector) at.child('labelSelector').report(NULL_SELECTOR);
  });
}

function warnOfContainers(spec: PodSpec, field: Field): void {
  for (const list of ['initContainers', 'containers'] as const) {
    field.each(list, spec[list], ({ resources, env }, at) => {
      for (const name of ['memory', 'ephemeral-storage']) {
        for (const side of ['limits', 'requests'] as const) {
          const amount = resources[side]?.[name];
          if (amount === undefined || milliValue(amount) % 1000 === 0) continue;
          at.child(`resources.${side}`)
            .at(name)
            .report(`fractional byte value "${amount}" is invalid, must be an integer`);
        }
      }
      at.each('env', env, ({ name, value }, item, index) => {
        const isHidden = env?.slice(0, index).some((earlier) => earlier.name === name);
        if (!isHidden || value?.includes(`$(${name})`)) return;
        item.report(`hides previous definition of "${name}", which may be dropped when using apply`);
      });
    });
  }
}

function warnOfPorts(spec: PodSpec, field: Field): void {
  const first = new Map<string, Field>();
  const visit = ({ ports }: Container, container: Field): void => {
    container.each('ports', ports, ({ containerPort, protocol, hostIP, hostPort }, at) => {
      const key = [containerPort, protocol, hostIP, hostPort].join();
      const earlier = first.get(key);
      if (earlier) at.report(`duplicate port definition with ${earlier.path}`);
      else first.set(key, at);
    });
  };
  for (const list of ['initContainers', 'containers'] as const) field.each(list, spec[list], visit);
}

function warnOfPodTerms({ affinity }: PodSpec, field: Field): void {
  const warn = ({ labelSelector }: PodAffinityTerm, at: Field): void => {
    if (!labelSelector) at.child('labelSelector').report(NULL_SELECTOR);
  };
  for (const side of ['podAffinity', 'podAntiAffinity'] as const) {
    const at = field.child(`affinity.${side}`);
    at.each(REQUIRED, affinity?.[side]?.[REQUIRED], warn);
    at.each(PREFERRED, affinity?.[side]?.[PREFERRED], (term, item) => {
      warn(term.podAffinityTerm, item.child('podAffinityTerm'));
    });
  }
}

function warnOfUnsimulated(spec: PodSpec, field: Field): void {
  field.each('volumes', spec.volumes, (volume, at) => {
    const source = SCHEDULED_VOLUMES.find((name) => name in volume);
    if (source) at.child(source).report('volume plugins are not simulated, so this has no effect on scheduling');
  });
  if (spec.resourceClaims) {
    field.child('resourceClaims').report('device plugins are not simulated, so this has no effect on scheduling');
  }
}

/** One message for each part of the spec that real Kubernetes would schedule by, and the engine does not. */
export function unsimulatedNeeds(spec: PodSpec): string[] {
  const root = new Field();
  warnOfUnsimulated(spec, root.child('spec'));
  return root.errors;
}

/** What the server says of a valid object that is probably not what its author meant. */
export function warnings(object: KubeObject, old: KubeObject | undefined): string[] {
  const root = new Field();
  const nameErrors = !old && NAMES_IN_HOSTNAMES.includes(object.kind) ? dnsLabelErrors(object.metadata.name) : [];
  if (nameErrors.length > 0) {
    const use = object.kind === 'Pod' ? "the Pod's hostname" : 'Pod names and hostnames';
    const advice = `a DNS label is recommended: [${nameErrors.join(' ')}]`;
    root.child('metadata.name').report(`this is used in ${use}, which can result in surprising behavior; ${advice}`);
  }
  const spec = podSpecOf(object);
  if (spec && !quietSpecs.has(spec) && !(old && (old.kind === 'Pod' || sameValue(spec, podSpecOf(old))))) {
    const field = root.child(object.kind === 'Pod' ? 'spec' : 'spec.template.spec');
    for (const warn of [warnOfNodeChoice, warnOfContainers, warnOfPorts, warnOfPodTerms, warnOfUnsimulated])
      warn(spec, field);
    if (root.errors.length === 0) quietSpecs.add(spec);
  }
  if (!old && object.kind === 'StatefulSet' && object.spec.volumeClaimTemplates) {
    root.child('spec.volumeClaimTemplates').report('volume plugins are not simulated, so no claims are made');
  }
  if (!old && 'roleRef' in object)
    root.child('roleRef').report('access control is not simulated, so this grants nothing');
  if (!old && object.kind === 'Job') {
    for (const name of UNSIMULATED_JOB_FIELDS.filter((each) => each in object.spec)) {
      root.child('spec').child(name).report('this is not simulated, so the Job runs as if it had no such rule');
    }
  }
  return root.errors;
}
