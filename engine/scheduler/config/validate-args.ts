import { labelValueErrors, qualifiedNameErrors } from '../../api/names.ts';
import { parseInt64 } from '../../api/selectors.ts';
import type { NodeSelectorTerm, Requirement } from '../../api/types/index.ts';
import { Field } from '../../apiserver/validation/field.ts';
import { PREFERRED, REQUIRED } from '../../apiserver/validation/scheduling.ts';
import { ConfigError, type PluginArgs, type ShapePoint, throwIfAny } from './types.ts';

type Args<Name extends keyof PluginArgs> = NonNullable<PluginArgs[Name]>;

function inRange(value: number, max: number, field: Field): void {
  if (value < 0 || value > max) field.invalid(value, `not in valid range [0, ${max}]`);
}

function validatePreemption(args: Args<'DefaultPreemption'>, field: Field): void {
  const { minCandidateNodesPercentage: percentage = 10, minCandidateNodesAbsolute: absolute = 100 } = args;
  const [ofPercentage, ofAbsolute] = [
    field.child('minCandidateNodesPercentage'),
    field.child('minCandidateNodesAbsolute'),
  ];
  inRange(percentage, 100, ofPercentage);
  if (absolute < 0) ofAbsolute.invalid(absolute, 'not in valid range [0, inf)');
  if (percentage !== 0 || absolute !== 0) return;
  ofPercentage.invalid(0, 'cannot be zero at the same time as minCandidateNodesAbsolute');
  ofAbsolute.invalid(0, 'cannot be zero at the same time as minCandidateNodesPercentage');
}

function validateExpression({ key, operator, values }: Requirement, field: Field): void {
  const [keyErrors, count, list] = [qualifiedNameErrors(key), values?.length ?? 0, field.child('values')];
  const errorsBefore = field.errors.length;
  field.child('operator').oneOf(operator, ['In', 'NotIn', 'Exists', 'DoesNotExist', 'Gt', 'Lt']);
  if (field.errors.length > errorsBefore) return;
  if (keyErrors.length > 0) field.child('key').invalid(key, keyErrors.join('; '));
  if (operator === 'In' || operator === 'NotIn') {
    if (count === 0) list.invalid(values, "for 'in', 'notin' operators, values set can't be empty");
  } else if (operator === 'Gt' || operator === 'Lt') {
    if (count !== 1) list.invalid(values, "for 'Gt', 'Lt' operators, exactly one value is required");
    field.each('values', values, (value, item) => {
      if (parseInt64(value) === undefined)
        item.invalid(value, "for 'Gt', 'Lt' operators, the value must be an integer");
    });
  } else if (count > 0) list.invalid(values, 'values set must be empty for exists and does not exist');
  field.each('values', values, (value, item) => {
    const errors = labelValueErrors(value);
    if (errors.length > 0) item.at(key).invalid(value, errors.join('; '));
  });
}

function validateTerm({ matchExpressions, matchFields }: NodeSelectorTerm, field: Field): void {
  field.each('matchExpressions', matchExpressions, validateExpression);
  field.each('matchFields', matchFields, ({ operator, values }, item) => {
    if (operator !== 'In' && operator !== 'NotIn') item.child('operator').oneOf(operator, ['In', 'NotIn']);
    else if (values?.length !== 1) item.child('values').invalid(values, 'must have one element');
  });
}

function validateAffinity({ addedAffinity }: Args<'NodeAffinity'>, args: Field): void {
  const field = args.child('addedAffinity');
  field.child(REQUIRED).each('nodeSelectorTerms', addedAffinity?.[REQUIRED]?.nodeSelectorTerms, validateTerm);
  field.each(PREFERRED, addedAffinity?.[PREFERRED], ({ weight, preference }, term) => {
    if (weight !== 0) validateTerm(preference, term);
  });
}

function validateBalance({ resources }: Args<'NodeResourcesBalancedAllocation'>, field: Field): void {
  const seen = new Set<string>();
  field.each('resources', resources, ({ name, weight = 1 }, item) => {
    item.child('name').unique(name, seen);
    if (weight !== 1) item.child('weight').invalid(weight, 'must be 1');
  });
}

function validateSpread(
  { defaultingType = 'System', defaultConstraints }: Args<'PodTopologySpread'>,
  field: Field,
): void {
  field.child('defaultingType').oneOf(defaultingType, ['System', 'List']);
  if (defaultingType === 'System' && defaultConstraints)
    field.child('defaultingType').invalid(defaultingType, 'when .defaultConstraints are not empty');
  const seen = new Set<string>();
  field.each(
    'defaultConstraints',
    defaultConstraints,
    ({ maxSkew, topologyKey, whenUnsatisfiable, labelSelector }, item) => {
      if (maxSkew <= 0) item.child('maxSkew').invalid(maxSkew, 'not in valid range (0, inf)');
      if (topologyKey) item.child('topologyKey').check(topologyKey, qualifiedNameErrors);
      else item.child('topologyKey').required('can not be empty');
      if (whenUnsatisfiable)
        item.child('whenUnsatisfiable').oneOf(whenUnsatisfiable, ['DoNotSchedule', 'ScheduleAnyway']);
      else item.child('whenUnsatisfiable').required('can not be empty');
      if (labelSelector)
        item.child('labelSelector').forbidden('constraint must not define a selector, as they deduced for each pod');
      item.unique(`{${topologyKey}, ${whenUnsatisfiable}}`, seen);
    },
  );
}

/** NodeResourcesFit is not among these: its arguments are checked only when the plugin is built. */
export function validateArgs(plugin: string, args: unknown, field: Field): void {
  if (plugin === 'DefaultPreemption') validatePreemption(args as Args<typeof plugin>, field);
  else if (plugin === 'NodeAffinity') validateAffinity(args as Args<typeof plugin>, field);
  else if (plugin === 'NodeResourcesBalancedAllocation') validateBalance(args as Args<typeof plugin>, field);
  else if (plugin === 'PodTopologySpread') validateSpread(args as Args<typeof plugin>, field);
  else if (plugin === 'InterPodAffinity')
    inRange((args as Args<typeof plugin>).hardPodAffinityWeight ?? 1, 100, field.child('hardPodAffinityWeight'));
}

function validateShape(shape: readonly ShapePoint[], strategy: Field): void {
  const field = strategy.child('shape');
  if (shape.length === 0) field.required('at least one point must be specified');
  const unsorted = shape.findIndex(
    (point, i) => i > 0 && (shape[i - 1] as ShapePoint).utilization >= point.utilization,
  );
  if (unsorted > 0)
    field
      .at(unsorted)
      .child('utilization')
      .invalid(shape[unsorted]?.utilization, 'values must be sorted in increasing order');
  strategy.each('shape', shape, ({ utilization, score }, point) => {
    inRange(utilization, 100, point.child('utilization'));
    inRange(score, 10, point.child('score'));
  });
}

/** The real program has no message for this mistake. It crashes, with exit code 2. */
export class ConfigPanic extends ConfigError {}

export function assertFitArgs(args: Args<'NodeResourcesFit'>, prefix: string): void {
  const root = new Field();
  root.each('ignoredResources', args.ignoredResources, (name, field) => field.check(name, qualifiedNameErrors));
  root.each('ignoredResourceGroups', args.ignoredResourceGroups, (group, field) => {
    const errors = group.includes('/') ? ["resource group name can't contain '/'"] : qualifiedNameErrors(group);
    if (errors.length > 0) field.invalid(group, errors.join('; '));
  });
  const { type = '', resources, requestedToCapacityRatio: ratio } = args.scoringStrategy ?? { type: 'LeastAllocated' };
  const strategy = root.child('scoringStrategy');
  strategy.child('type').oneOf(type, ['LeastAllocated', 'MostAllocated', 'RequestedToCapacityRatio']);
  strategy.each('resources', resources, ({ name, weight = 1 }, field) => {
    if (weight < 0 || weight > 100)
      field.child('weight').invalid(weight, `resource weight of ${name} not in valid range (0, 100]`);
  });
  if (ratio) validateShape(ratio.shape ?? [], strategy);
  throwIfAny(root.errors, prefix);
  if (type === 'RequestedToCapacityRatio' && !ratio)
    throw new ConfigPanic('panic: runtime error: invalid memory address or nil pointer dereference');
}
