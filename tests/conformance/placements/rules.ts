// Random scheduling rules for a pod.
import type {
  LabelSelector,
  NodeAffinity,
  NodeSelectorTerm,
  PodAffinity,
  PodAffinityTerm,
  Requirement,
  Toleration,
  TopologySpreadConstraint,
} from '#engine/api/types/index.ts';
import { UNSCHEDULABLE_TAINT } from '#engine/api/well-known.ts';
import type { Dice } from './dice.ts';
import { APPS, EFFECTS, NAMESPACES, NODE_LABELS, TAINT_KEYS, TOPOLOGY_KEYS } from './world.ts';

export function toleration(dice: Dice): Toleration {
  const effect = dice.maybe(0.5, () => dice.pick(EFFECTS));
  if (dice.chance(0.15)) return { operator: 'Exists', effect };
  const key = dice.pick([...TAINT_KEYS, UNSCHEDULABLE_TAINT]);
  return dice.chance(0.6) ? { key, operator: 'Exists', effect } : { key, value: dice.pick(['', 'a', 'b']), effect };
}

function nodeRequirement(dice: Dice): Requirement {
  const operator = dice.pick(['In', 'In', 'NotIn', 'NotIn', 'Exists', 'DoesNotExist', 'Gt', 'Lt']);
  if (operator === 'Gt' || operator === 'Lt')
    return { key: 'gen', operator, values: [dice.pick(['0', '2', '3', '11'])] };
  const [key, values] = dice.pick(Object.entries(NODE_LABELS));
  return operator === 'In' || operator === 'NotIn' ? { key, operator, values: dice.some(values) } : { key, operator };
}

function nodeTerm(dice: Dice, nameChance: number): NodeSelectorTerm {
  const byName = (): Requirement => ({
    key: 'metadata.name',
    operator: dice.pick(['In', 'In', 'NotIn']),
    values: [`n${dice.int(0, 4)}`],
  });
  const matchFields = dice.maybe(nameChance, () => dice.list(1, dice.chance(0.2) ? 2 : 1, byName));
  return {
    matchFields,
    matchExpressions: dice.list(matchFields || dice.chance(0.05) ? 0 : 1, dice.int(1, 2), () => nodeRequirement(dice)),
  };
}

export function nodeAffinity(dice: Dice): NodeAffinity {
  const nameChance = dice.pick([0, 0, 0.3, 1]);
  return {
    requiredDuringSchedulingIgnoredDuringExecution: dice.maybe(0.55, () => ({
      nodeSelectorTerms: dice.list(1, 3, () => nodeTerm(dice, nameChance)),
    })),
    preferredDuringSchedulingIgnoredDuringExecution: dice.maybe(0.7, () =>
      dice.list(1, 3, () => ({ weight: dice.int(1, 100), preference: nodeTerm(dice, 0.1) })),
    ),
  };
}

export function podSelector(dice: Dice): LabelSelector {
  const roll = dice.int(0, 19);
  if (roll === 0) return {};
  if (roll < 11) return { matchLabels: { app: dice.pick(APPS) } };
  if (roll < 13) return { matchLabels: { app: dice.pick(APPS), tier: 'front' } };
  if (roll < 18)
    return { matchExpressions: [{ key: 'app', operator: dice.pick(['In', 'In', 'NotIn']), values: dice.some(APPS) }] };
  return { matchExpressions: [{ key: 'tier', operator: dice.pick(['Exists', 'DoesNotExist']) }] };
}

function podTerm(dice: Dice): PodAffinityTerm {
  const labelSelector = dice.maybe(0.96, () => podSelector(dice));
  const keys =
    labelSelector && dice.maybe(0.15, () => ({ [dice.pick(['matchLabelKeys', 'mismatchLabelKeys'])]: ['version'] }));
  return {
    topologyKey: dice.pick(TOPOLOGY_KEYS),
    labelSelector,
    namespaces: dice.maybe(0.15, () => dice.some(NAMESPACES)),
    namespaceSelector: dice.maybe(
      0.2,
      () =>
        dice.pick([
          {},
          { matchLabels: { team: 'front' } },
          { matchExpressions: [{ key: 'team', operator: 'DoesNotExist' }] },
        ]) as LabelSelector,
    ),
    ...keys,
  };
}

export function podAffinity(dice: Dice, requiredChance: number): PodAffinity {
  return {
    requiredDuringSchedulingIgnoredDuringExecution: dice.maybe(requiredChance, () =>
      dice.list(1, dice.int(1, 2), () => podTerm(dice)),
    ),
    preferredDuringSchedulingIgnoredDuringExecution: dice.maybe(0.65, () =>
      dice.list(1, 2, () => ({ weight: dice.int(1, 100), podAffinityTerm: podTerm(dice) })),
    ),
  };
}

export function spreadConstraints(dice: Dice): TopologySpreadConstraint[] {
  const constraints = dice.list(1, 3, (): TopologySpreadConstraint => {
    const whenUnsatisfiable = dice.pick(['DoNotSchedule', 'ScheduleAnyway']);
    const labelSelector = dice.maybe(0.96, () => podSelector(dice));
    return {
      topologyKey: dice.pick(TOPOLOGY_KEYS),
      maxSkew: dice.pick([1, 1, 1, 2, 3]),
      whenUnsatisfiable,
      labelSelector,
      minDomains: dice.maybe(whenUnsatisfiable === 'DoNotSchedule' ? 0.25 : 0, () => dice.int(1, 4)),
      nodeAffinityPolicy: dice.maybe(0.3, () => dice.pick(['Honor', 'Ignore'])),
      nodeTaintsPolicy: dice.maybe(0.3, () => dice.pick(['Honor', 'Ignore'])),
      matchLabelKeys: labelSelector && dice.maybe(0.15, () => ['version']),
    };
  });
  // The API allows one constraint for each key and action.
  return [...new Map(constraints.map((each) => [`${each.topologyKey} ${each.whenUnsatisfiable}`, each])).values()];
}
