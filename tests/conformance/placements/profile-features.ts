import type { Case } from './generate.ts';
import type { Arguments } from './generate-profile.ts';
import type { Plugins } from './plugin-sets.ts';
import type { Answer } from './recordings.ts';

interface Facts {
  readonly args: Arguments;
  readonly plugins: Plugins;
  readonly answer: Answer;
}

const strategy =
  (type: string) =>
  ({ args }: Facts): boolean =>
    args.NodeResourcesFit?.scoringStrategy?.type === type;

/** Whether a case's profile sets each feature. Most set several. */
const FEATURES = {
  LeastAllocated: strategy('LeastAllocated'),
  MostAllocated: strategy('MostAllocated'),
  RequestedToCapacityRatio: strategy('RequestedToCapacityRatio'),
  'Resources to score, and their weights': ({ args }) => args.NodeResourcesFit?.scoringStrategy?.resources,
  'Ignored resources': ({ args: { NodeResourcesFit: fit } }) => fit?.ignoredResources ?? fit?.ignoredResourceGroups,
  'Resources to balance': ({ args }) => args.NodeResourcesBalancedAllocation,
  'Added node affinity': ({ args }) => args.NodeAffinity,
  'Default spread constraints': ({ args }) => args.PodTopologySpread,
  'InterPodAffinity arguments': ({ args }) => Object.keys(args.InterPodAffinity ?? {}).length > 0,
  'Plugins enabled and disabled': ({ plugins }) =>
    Object.values(plugins).some(({ enabled, disabled }) => enabled?.length || disabled?.length),
  'Plugin weights': ({ plugins }) =>
    Object.values(plugins).some(({ enabled }) => enabled?.some(({ weight }) => weight !== undefined)),
  'Preemption switched off': ({ plugins }) => plugins.postFilter,
  'A plugin that fails without its preFilter or preScore': ({ answer }) => answer.message?.endsWith('not found'),
} satisfies Record<string, (facts: Facts) => unknown>;

export const PROFILE_FEATURES = Object.keys(FEATURES);

export function profileFeaturesOf({ profile }: Case, answer: Answer): string[] {
  const { plugins = {}, pluginConfig = [] } = profile ?? {};
  const args: Arguments = Object.fromEntries(pluginConfig.map(({ name, args }) => [name, args]));
  return Object.entries(FEATURES).flatMap(([name, isUsed]) => (isUsed({ args, plugins, answer }) ? name : []));
}
