import { formatTime, MINUTE } from '#engine/api/time.ts';
import type { Draft, Kind, Labels, ResourceList, Taint } from '#engine/api/types/index.ts';
import { HOSTNAME_LABEL } from '#engine/api/well-known.ts';
import { Dice } from './dice.ts';
import type { ProfileConfig } from './generate-profile.ts';
import { containersAndResources } from './resources.ts';
import { nodeAffinity, podAffinity, podSelector, spreadConstraints, toleration } from './rules.ts';
import { APPS, EFFECTS, GPU, IMAGE_SIZES, NAMESPACES, NODE_LABELS, TAINT_KEYS } from './world.ts';

/** A cluster, and one pod to place in it. */
export interface Case {
  /** In order of creation. A pod's or budget's `status` is written afterwards, as its controller would. */
  readonly objects: readonly Draft<Kind>[];
  /** The names of the bound pods that are being deleted. */
  readonly terminating: readonly string[];
  readonly probe: Draft<'Pod'>;
  /** The profile that the probe names, if it is not the default one. */
  readonly profile?: ProfileConfig;
}

/** How likely each kind of rule is. If all were always likely, nearly every pod would be Pending. */
interface Mix {
  readonly taints: number;
  readonly nodeRules: number;
  readonly podRules: number;
  readonly spread: number;
  readonly ports: number;
  readonly isCrowded: boolean;
}

const LONG_AGO = Date.UTC(2025, 0, 1);

function node(dice: Dice, name: string, mix: Mix): Draft<'Node'> {
  const labels: Labels = { [HOSTNAME_LABEL]: name };
  for (const [key, values] of Object.entries(NODE_LABELS)) if (dice.chance(0.85)) labels[key] = dice.pick(values);
  const taint = (key: string): Taint => ({ key, value: dice.pick(['', 'a', 'b']), effect: dice.pick(EFFECTS) });
  const allocatable = {
    cpu: dice.pick(mix.isCrowded ? ['3', '4', '4'] : ['2', '3500m', '4', '8', '16']),
    memory: dice.maybe(0.99, () => dice.pick(['4Gi', '6G', '8Gi', '16252928Ki'])),
    pods: dice.pick(['110', '110', '110', '110', '4']),
    'ephemeral-storage': dice.maybe(0.8, () => dice.pick(['10Gi', '50G'])),
    [GPU]: dice.maybe(0.6, () => dice.pick(['1', '2', '4'])),
  } as ResourceList;
  const images = Object.entries(IMAGE_SIZES)
    .filter(() => dice.chance(0.3))
    .map(([image, size]) => ({ names: [image], sizeBytes: size * 2 ** 20 }));
  return {
    kind: 'Node',
    metadata: { name, labels },
    spec: {
      taints: dice.maybe(mix.taints, () => dice.some(TAINT_KEYS).map(taint)),
      unschedulable: dice.chance(mix.taints / 5),
    },
    status: { capacity: allocatable, allocatable, images },
  };
}

function metadata(dice: Dice, name: string): NonNullable<Draft<'Pod'>['metadata']> {
  const labels = {
    app: dice.pick(APPS),
    tier: dice.maybe(0.4, () => 'front'),
    version: dice.maybe(0.7, () => dice.pick(['v1', 'v2'])),
  };
  return {
    name,
    namespace: dice.chance(0.8) ? 'default' : dice.pick(NAMESPACES),
    labels: dice.maybe(0.96, () => labels as Labels),
  };
}

function boundPod(dice: Dice, nodeName: string, index: number, mix: Mix): Draft<'Pod'> {
  return {
    kind: 'Pod',
    metadata: metadata(dice, `${nodeName}-${index}`),
    spec: {
      ...containersAndResources(dice, mix.isCrowded ? 1.5 : 0.6, mix.ports),
      nodeName,
      priorityClassName: dice.maybe(0.8, () => dice.pick(['batch', 'low', 'low', 'low', 'low', 'medium', 'high'])),
      affinity: dice.maybe(mix.podRules / 2, () => ({
        [dice.pick(['podAffinity', 'podAntiAffinity'])]: podAffinity(dice, 0.4),
      })),
    },
    // Few start times, so that victims tie.
    status: {
      phase: dice.chance(0.04) ? 'Succeeded' : 'Running',
      startTime: formatTime(LONG_AGO + dice.pick([0, 0, 0, 1, 2]) * MINUTE),
    },
  };
}

function probePod(dice: Dice, mix: Mix): Draft<'Pod'> {
  const [label, values] = dice.pick(Object.entries(NODE_LABELS));
  return {
    kind: 'Pod',
    metadata: metadata(dice, 'probe'),
    spec: {
      ...containersAndResources(dice, mix.isCrowded ? 3.2 : 1, mix.ports * 2),
      priorityClassName: dice.maybe(mix.isCrowded ? 0.95 : 0.5, () =>
        dice.pick(['low', 'medium', 'medium', 'high', 'high', 'high', 'polite']),
      ),
      tolerations: dice.maybe(mix.taints * 1.5, () => dice.list(1, 3, () => toleration(dice))),
      nodeSelector: dice.maybe(mix.nodeRules / 4, () => ({ [label]: dice.pick(values) })),
      topologySpreadConstraints: dice.maybe(mix.spread, () => spreadConstraints(dice)),
      affinity: {
        nodeAffinity: dice.maybe(mix.nodeRules, () => nodeAffinity(dice)),
        podAffinity: dice.maybe(mix.podRules, () => podAffinity(dice, 0.35)),
        podAntiAffinity: dice.maybe(mix.podRules, () => podAffinity(dice, 0.5)),
      },
    },
  };
}

function budget(dice: Dice, index: number): Draft<'PodDisruptionBudget'> {
  return {
    kind: 'PodDisruptionBudget',
    metadata: { name: `budget${index}`, namespace: dice.pick(['default', 'default', 'default', 'shop']) },
    spec: { selector: podSelector(dice), minAvailable: 1 },
    status: { disruptionsAllowed: dice.pick([0, 0, 1, 2]), currentHealthy: 3, desiredHealthy: 1, expectedPods: 3 },
  };
}

/** A Service or a ReplicaSet that selects the probe, either of which brings in the default spreading. */
function siblings(dice: Dice, probe: Draft<'Pod'>): Draft<Kind>[] {
  const { namespace, labels } = probe.metadata ?? {};
  if (!probe.metadata || !labels?.app) return [];
  const objects: Draft<Kind>[] = [];
  const matchLabels = { app: labels.app };
  if (dice.chance(0.25)) {
    const selector = labels.tier && dice.chance(0.5) ? { tier: labels.tier } : matchLabels;
    objects.push({ kind: 'Service', metadata: { name: 'front', namespace }, spec: { clusterIP: 'None', selector } });
  }
  if (dice.chance(0.25)) {
    const template = { metadata: { labels: matchLabels }, spec: { containers: [{ name: 'app', image: 'nginx' }] } };
    objects.push({
      kind: 'ReplicaSet',
      metadata: { name: 'owner', namespace },
      spec: { selector: { matchLabels }, template },
    });
    probe.metadata.ownerReferences = [
      { apiVersion: 'apps/v1', kind: 'ReplicaSet', name: 'owner', uid: 'any', controller: true },
    ];
  }
  return objects;
}

/** The same seed always gives the same case. A change here outdates the recordings, whose fingerprints then differ. */
export function generateCase(seed: number): Case {
  const dice = new Dice(seed);
  const level = (high: number): number => dice.pick([0, 0.1, high, high]);
  const mix = {
    taints: level(0.4),
    nodeRules: level(0.7),
    podRules: level(0.6),
    spread: level(0.8),
    ports: dice.pick([0, 0, 0.3]),
    isCrowded: dice.chance(0.4),
  };
  const names = dice.list(2, mix.isCrowded ? 4 : 7, (index) => `n${index}`);
  const nodes = names.map((name) => node(dice, name, mix));
  const pods = names.flatMap((name) =>
    dice.list(mix.isCrowded ? 3 : 0, mix.isCrowded ? 5 : 3, (index) => boundPod(dice, name, index, mix)),
  );
  const budgets = dice.maybe(mix.isCrowded ? 0.6 : 0.1, () => dice.list(1, 2, (index) => budget(dice, index))) ?? [];
  const probe = probePod(dice, mix);
  const terminating = pods.flatMap(
    (pod) => (pod.status?.phase === 'Running' && dice.chance(0.04) && pod.metadata?.name) || [],
  );
  // Through JSON, which drops the fields left undefined.
  return JSON.parse(
    JSON.stringify({ objects: [...budgets, ...siblings(dice, probe), ...nodes, ...pods], terminating, probe }),
  );
}
