import type { Draft, Kind, NodeAffinity, TopologySpreadConstraint } from '#engine/api/types/index.ts';
import { Dice } from './dice.ts';
import { type Case, generateCase } from './generate.ts';
import { type Plugins, plugins } from './plugin-sets.ts';
import { nodeAffinity, spreadConstraints } from './rules.ts';
import { GPU } from './world.ts';

type Weights = { name: string; weight?: number }[];

/** Each plugin's arguments, by its name. */
export interface Arguments {
  NodeResourcesFit?: {
    ignoredResources?: string[];
    ignoredResourceGroups?: string[];
    scoringStrategy?: { type: string; resources?: Weights; requestedToCapacityRatio?: unknown };
  };
  NodeResourcesBalancedAllocation?: { resources: Weights };
  NodeAffinity?: { addedAffinity: NodeAffinity };
  PodTopologySpread?: { defaultingType: 'List'; defaultConstraints: Partial<TopologySpreadConstraint>[] };
  InterPodAffinity?: { hardPodAffinityWeight?: number; ignorePreferredTermsOfExistingPods?: boolean };
}

/** An entry of a KubeSchedulerConfiguration's `profiles`. */
export interface ProfileConfig {
  readonly schedulerName: string;
  readonly plugins: Plugins;
  readonly pluginConfig: readonly { readonly name: string; readonly args: unknown }[];
}

/** These keep the clusters apart from those of the default profile's cases, and the profile apart from its cluster. */
const [CLUSTER_SEEDS, PROFILE_SEEDS] = [1_000_000, 2_000_000];

function resourceNames(dice: Dice): string[] {
  return dice.chance(0.6)
    ? ['cpu', 'memory', ...dice.some([GPU, 'ephemeral-storage', 'pods'])]
    : dice.some(['cpu', 'memory', GPU, 'ephemeral-storage']);
}

function shape(dice: Dice): { utilization: number; score: number }[] {
  const utilizations = new Set(dice.list(1, 5, () => dice.pick([0, 100, dice.int(1, 99), dice.int(1, 99)])));
  return [...utilizations].sort((a, b) => a - b).map((utilization) => ({ utilization, score: dice.int(0, 10) }));
}

function fitArguments(dice: Dice): Arguments['NodeResourcesFit'] {
  const type = dice.pick(['LeastAllocated', 'MostAllocated', 'RequestedToCapacityRatio', 'RequestedToCapacityRatio']);
  const resources = dice.maybe(0.75, () =>
    resourceNames(dice).map((name) => ({ name, weight: dice.maybe(0.85, () => dice.pick([1, 2, 3, 5, 100])) })),
  );
  return {
    // Only extended resources can be ignored, so naming the others must change nothing.
    ignoredResources: dice.maybe(0.15, () => dice.pick([[GPU], [GPU, 'cpu'], ['memory', 'ephemeral-storage']])),
    ignoredResourceGroups: dice.maybe(0.1, () => [dice.pick(['example.com', 'example.com', 'example'])]),
    scoringStrategy: dice.maybe(0.95, () => ({
      type,
      resources,
      requestedToCapacityRatio: type === 'RequestedToCapacityRatio' ? { shape: shape(dice) } : undefined,
    })),
  };
}

function pluginArguments(dice: Dice): Arguments {
  return {
    NodeResourcesFit: dice.maybe(0.85, () => fitArguments(dice)),
    NodeResourcesBalancedAllocation: dice.maybe(0.35, () => ({
      resources: resourceNames(dice).map((name) => ({ name, weight: 1 })),
    })),
    NodeAffinity: dice.maybe(0.3, () => ({ addedAffinity: nodeAffinity(dice) })),
    PodTopologySpread: dice.maybe(0.3, () => ({
      defaultingType: 'List',
      // A default constraint may have no selector: the pod's Services and owner give it one.
      defaultConstraints: dice.chance(0.15)
        ? []
        : spreadConstraints(dice).map((each) => ({ ...each, labelSelector: undefined, matchLabelKeys: undefined })),
    })),
    InterPodAffinity: dice.maybe(0.4, () => ({
      hardPodAffinityWeight: dice.maybe(0.7, () => dice.pick([0, 5, 50, 100])),
      ignorePreferredTermsOfExistingPods: dice.maybe(0.7, () => dice.chance(0.8)),
    })),
  };
}

/** Few pods ask for a GPU or get the default spreading, so a profile that is about either gets more that do. */
function suit(dice: Dice, { objects, probe }: Case, args: Arguments): Draft<Kind>[] {
  const { spec = {}, metadata: { namespace, labels } = {} } = probe;
  const [container] = spec.containers ?? [];
  if (container && JSON.stringify(args).includes('example') && dice.chance(0.5)) {
    const { resources } = container;
    container.resources = { ...resources, limits: { ...resources?.limits, [GPU]: dice.pick(['1', '1', '2']) } };
  }
  if (!args.PodTopologySpread || !labels?.app || dice.chance(0.2)) return [...objects];
  spec.topologySpreadConstraints = undefined;
  const selector = { app: labels.app };
  return [{ kind: 'Service', metadata: { name: 'app', namespace }, spec: { clusterIP: 'None', selector } }, ...objects];
}

/** A case with a profile of its own. As with `generateCase`, a change here outdates the recordings. */
export function generateProfileCase(seed: number): Case {
  const base = generateCase(CLUSTER_SEEDS + seed);
  const dice = new Dice(PROFILE_SEEDS + seed);
  const schedulerName = `profile-${seed}`;
  const byPlugin = pluginArguments(dice);
  const objects = suit(dice, base, byPlugin);
  const pluginConfig = Object.entries(byPlugin).flatMap(([name, args]) => (args ? { name, args } : []));
  const probe = { ...base.probe, spec: { ...base.probe.spec, schedulerName } };
  // Through JSON, which drops the fields left undefined.
  return JSON.parse(
    JSON.stringify({ ...base, objects, probe, profile: { schedulerName, plugins: plugins(dice), pluginConfig } }),
  );
}
