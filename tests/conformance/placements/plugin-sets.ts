// Random `plugins` sections of a scheduler profile.
import type { Dice } from './dice.ts';

interface PluginSet {
  enabled?: { name: string; weight?: number }[];
  disabled?: { name: string }[];
}

type Point = 'multiPoint' | 'preFilter' | 'filter' | 'postFilter' | 'preScore' | 'score';
export type Plugins = Partial<Record<Point, PluginSet>>;

const PRE_FILTERS = ['NodeAffinity', 'NodePorts', 'NodeResourcesFit', 'PodTopologySpread', 'InterPodAffinity'];
const FILTERS = ['NodeUnschedulable', 'NodeName', 'TaintToleration', ...PRE_FILTERS];
const PRE_SCORERS = [
  'TaintToleration',
  'NodeAffinity',
  'NodeResourcesFit',
  'PodTopologySpread',
  'InterPodAffinity',
  'NodeResourcesBalancedAllocation',
];
const SCORERS = [...PRE_SCORERS, 'ImageLocality'];
const PLUGINS = [...new Set([...FILTERS, ...SCORERS, 'DefaultPreemption'])];
/** No scheduler starts without these. */
const ESSENTIAL = ['PrioritySort', 'DefaultBinder'];
const ALL = [{ name: '*' }];

const named = (names: readonly string[]): { name: string }[] => names.map((name) => ({ name }));

/** Each name with the given chance, in a random order, since the order of filters decides whose reason is given. */
function sample(dice: Dice, names: readonly string[], chance: number): string[] {
  const chosen: string[] = [];
  for (const name of names) if (dice.chance(chance)) chosen.splice(dice.int(0, chosen.length), 0, name);
  return chosen;
}

function weighted(dice: Dice, names: readonly string[]): PluginSet['enabled'] {
  return [...new Set(names)].map((name) => ({
    name,
    weight: dice.maybe(SCORERS.includes(name) ? 0.75 : 0, () => dice.pick([0, 1, 2, 3, 5, 10, 100])),
  }));
}

/** Either a few of the defaults are changed, or `*` clears them and a new list is given, with `kept` in it. */
function pluginSet(dice: Dice, names: readonly string[], kept: readonly string[]): PluginSet {
  if (dice.chance(0.3)) return { disabled: ALL, enabled: weighted(dice, [...sample(dice, names, 0.6), ...kept]) };
  return {
    disabled: dice.maybe(0.7, () => named(sample(dice, names, 0.22).filter((name) => !kept.includes(name)))),
    enabled: dice.maybe(0.7, () => weighted(dice, sample(dice, names, 0.3))),
  };
}

/** The step that prepares for the plugins that `main` turns on. Most of them fail without it. */
function preparation(dice: Dice, main: PluginSet | undefined, names: readonly string[]): PluginSet | undefined {
  if (dice.chance(0.07)) return { disabled: named([dice.pick(names)]) };
  if (!main || dice.chance(0.15)) return undefined;
  return {
    disabled: main.disabled === ALL && dice.chance(0.5) ? ALL : undefined,
    enabled: named(names.filter((name) => main.enabled?.some((plugin) => plugin.name === name))),
  };
}

export function plugins(dice: Dice): Plugins {
  // With no scorer, the real scheduler takes the first feasible node that any of its threads finds, and logs no other.
  const scorer = dice.pick(SCORERS);
  const filter = dice.maybe(0.3, () => {
    const { enabled, disabled } = pluginSet(dice, FILTERS, []);
    return { disabled, enabled: enabled?.map(({ name }) => ({ name })) };
  });
  const score = dice.maybe(0.4, () => pluginSet(dice, SCORERS, [scorer]));
  return {
    multiPoint: dice.maybe(0.45, () => pluginSet(dice, PLUGINS, [scorer, ...ESSENTIAL])),
    preFilter: preparation(dice, filter, PRE_FILTERS),
    filter,
    postFilter: dice.maybe(0.15, () => ({ disabled: named([dice.pick(['DefaultPreemption', '*'])]) })),
    preScore: preparation(dice, score, PRE_SCORERS),
    score,
  };
}
