// Which plugins run at each extension point, in what order and with what weight, once a profile meets the defaults.
import { quote } from '../../api/quote.ts';
import { ConfigError, type ExtensionPoint, type PluginEntry, type PluginSet, type Plugins } from './types.ts';

const FILTERS = ['preFilter', 'filter'] as const;
const SCORES = ['preScore', 'score'] as const;

/** Every built-in plugin, in the order of the default `multiPoint`, with the points that it extends. */
const BUILT_IN = new Map<string, { points: readonly ExtensionPoint[]; weight?: number }>([
  ['SchedulingGates', { points: ['preEnqueue'] }],
  ['PrioritySort', { points: ['queueSort'] }],
  ['NodeUnschedulable', { points: ['filter'] }],
  ['NodeName', { points: ['filter'] }],
  ['TaintToleration', { points: ['filter', ...SCORES], weight: 3 }],
  ['NodeAffinity', { points: [...FILTERS, ...SCORES], weight: 2 }],
  ['NodePorts', { points: FILTERS }],
  ['NodeResourcesFit', { points: [...FILTERS, ...SCORES], weight: 1 }],
  ['VolumeRestrictions', { points: FILTERS }],
  ['NodeVolumeLimits', { points: FILTERS }],
  ['VolumeBinding', { points: [...FILTERS, ...SCORES, 'reserve', 'preBind'] }],
  ['VolumeZone', { points: FILTERS }],
  ['PodTopologySpread', { points: [...FILTERS, ...SCORES], weight: 2 }],
  ['InterPodAffinity', { points: [...FILTERS, ...SCORES], weight: 2 }],
  ['DynamicResources', { points: ['preEnqueue', ...FILTERS, 'postFilter', 'reserve', 'preBind'] }],
  ['DefaultPreemption', { points: ['preEnqueue', 'postFilter'] }],
  ['NodeResourcesBalancedAllocation', { points: SCORES, weight: 1 }],
  ['ImageLocality', { points: ['score'], weight: 1 }],
  ['DefaultBinder', { points: ['bind'] }],
]);

/** In the order in which upstream fills them, which decides the first error. */
const POINTS: readonly ExtensionPoint[] = [
  ...FILTERS,
  'postFilter',
  'reserve',
  ...SCORES,
  'preBind',
  'bind',
  'postBind',
  'permit',
  'preEnqueue',
  'queueSort',
];

/** The engine adds scores up in 32 bits. */
const MAX_TOTAL_WEIGHT = 20_000_000;

export interface Framework {
  readonly at: Readonly<Record<ExtensionPoint, readonly string[]>>;
  readonly weights: ReadonlyMap<string, number>;
}

function namesOf(entries: readonly PluginEntry[] = []): string[] {
  return entries.map(({ name }) => name);
}

/** A default plugin that is enabled again keeps its place, and loses its default weight. */
export function multiPointOf({ multiPoint: { enabled = [], disabled } = {} }: Plugins): PluginEntry[] {
  const off = namesOf(disabled);
  const defaults = [...BUILT_IN]
    .filter(([name]) => !off.includes(name) && !off.includes('*'))
    .map(([name, { weight }]) => enabled.findLast((entry) => entry.name === name) ?? { name, weight });
  return [...defaults, ...enabled.filter((entry) => !defaults.includes(entry))];
}

function interfaceOf(point: ExtensionPoint): string {
  return `${point.charAt(0).toUpperCase()}${point.slice(1)}Plugin`;
}

function extendsPoint(name: string, point: ExtensionPoint): boolean {
  const plugin = BUILT_IN.get(name);
  if (!plugin) throw new ConfigError(`${interfaceOf(point)} ${quote(name)} does not exist`);
  return plugin.points.includes(point);
}

function register(names: string[], name: string, point: ExtensionPoint): void {
  if (names.includes(name)) throw new ConfigError(`plugin "${name}" already registered as "${interfaceOf(point)}"`);
  names.push(name);
}

function explicitAt(point: ExtensionPoint, { enabled }: PluginSet = {}): string[] {
  const names: string[] = [];
  for (const name of namesOf(enabled)) {
    if (!extendsPoint(name, point))
      throw new ConfigError(`plugin "${name}" does not extend ${interfaceOf(point)} plugin`);
    register(names, name, point);
  }
  return names;
}

/** First come the point's own plugins that `multiPoint` has too, then the rest of `multiPoint`, then the others. */
function expand(point: ExtensionPoint, own: string[], off: string[], multiPoint: string[]): string[] {
  if (off.includes('*')) return own;
  const inherited: string[] = [];
  const offered = multiPoint.filter((name) => {
    const isOffered = extendsPoint(name, point) && !off.includes(name);
    if (isOffered && !own.includes(name)) register(inherited, name, point);
    return isOffered;
  });
  return [
    ...own.filter((name) => offered.includes(name)),
    ...inherited,
    ...own.filter((name) => !offered.includes(name)),
  ];
}

function weightsOf(entries: readonly PluginEntry[]): Map<string, number> {
  const weights = new Map<string, number>();
  let [total, size] = [0, 0];
  for (const { name, weight = 1 } of entries) {
    if (weights.has(name)) continue;
    // Upstream's guard against overflow itself overflows once the sum is negative.
    if (total < 0) throw new ConfigError('total score of Score plugins could overflow');
    weights.set(name, weight);
    total += weight;
    size += Math.abs(weight);
  }
  if (size > MAX_TOTAL_WEIGHT)
    throw new ConfigError(`weights that add up to over ${MAX_TOTAL_WEIGHT} are not simulated`);
  return weights;
}

export function frameworkOf(schedulerName: string, plugins: Plugins): Framework {
  const multiPoint = multiPointOf(plugins);
  const own = POINTS.map((point) => explicitAt(point, plugins[point]));
  const at = Object.fromEntries(
    POINTS.map((point, i) => [
      point,
      expand(point, own[i] ?? [], namesOf(plugins[point]?.disabled), namesOf(multiPoint)),
    ]),
  ) as Record<ExtensionPoint, string[]>;
  const profile = `profile with scheduler name ${quote(schedulerName)}`;
  if (at.queueSort.length !== 1)
    throw new ConfigError(`only one queue sort plugin required for ${profile}, but got ${at.queueSort.length}`);
  if (at.bind.length === 0) throw new ConfigError(`at least one bind plugin is needed for ${profile}`);
  return { at, weights: weightsOf([...(plugins.score?.enabled ?? []), ...multiPoint]) };
}
