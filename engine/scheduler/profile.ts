import { SECOND } from '../api/time.ts';
import { DEFAULT_SCHEDULER } from '../api/well-known.ts';
import { type Framework, frameworkOf, multiPointOf } from './config/extension-points.ts';
import { ConfigError, type Configuration, type PluginArgs, type ProfileConfig } from './config/types.ts';
import { assertFitArgs, ConfigPanic } from './config/validate-args.ts';
import { bindingErrorIn, withoutPreScore, workingFilters } from './cycle-state.ts';
import { balancedAllocation } from './plugins/balanced-allocation.ts';
import { imageLocality } from './plugins/image-locality.ts';
import { interPodAffinity } from './plugins/inter-pod-affinity.ts';
import { nodeAffinity } from './plugins/node-affinity.ts';
import { nodeName } from './plugins/node-name.ts';
import { nodePorts } from './plugins/node-ports.ts';
import { nodeResourcesFit } from './plugins/node-resources-fit.ts';
import { nodeUnschedulable } from './plugins/node-unschedulable.ts';
import type { Plugin } from './plugins/plugin.ts';
import { podTopologySpread } from './plugins/pod-topology-spread.ts';
import { taintToleration } from './plugins/taint-toleration.ts';

/** The plugins that place the pods that name one scheduler. */
export interface Profile {
  readonly schedulerName: string;
  /** Every plugin's name at each extension point, simulated or not. */
  readonly framework: Framework;
  /** Those that may narrow the search before any node is filtered. */
  readonly preFilters: readonly Plugin[];
  /** In the order they run. A node is reported under the first one that rejects it. */
  readonly filters: readonly Plugin[];
  /** What ends the attempt when a node passes `filters`, in a profile whose next filter cannot run. */
  readonly filterError?: string;
  /** By name. Preemption is on if `DefaultPreemption` is among them. */
  readonly postFilters: readonly string[];
  /** Those that may refuse to score a pod. */
  readonly preScorers: readonly Plugin[];
  readonly scorers: readonly { readonly plugin: Plugin; readonly weight: number }[];
  /** What ends the attempt once a node is chosen, in a profile that cannot bind. */
  readonly bindingError?: string;
  /** 0 leaves it to the size of the cluster. */
  readonly percentageOfNodesToScore: number;
  /** In milliseconds. */
  readonly backoff: { readonly initial: number; readonly max: number };
  readonly args: PluginArgs;
  /** What the profile asks for that is real and not simulated, as sentences. */
  readonly notSimulated: readonly string[];
}

function pluginsWith(args: PluginArgs): Plugin[] {
  return [
    nodeUnschedulable,
    nodeName,
    taintToleration,
    nodeAffinity(args.NodeAffinity),
    nodePorts,
    nodeResourcesFit(args.NodeResourcesFit),
    podTopologySpread(args.PodTopologySpread),
    interPodAffinity(args.InterPodAffinity),
    balancedAllocation(args.NodeResourcesBalancedAllocation),
    imageLocality,
  ];
}

function unsimulatedIn({ at }: Framework): string[] {
  return at.preEnqueue.includes('SchedulingGates')
    ? []
    : ['running without SchedulingGates is not simulated: a gated pod still waits to be tried'];
}

function checkedFramework(schedulerName: string, { plugins = {} }: ProfileConfig, args: PluginArgs): Framework {
  try {
    const { multiPoint, ...points } = plugins;
    const named = [...multiPointOf({ multiPoint }), ...Object.values(points).flatMap(({ enabled = [] }) => enabled)];
    if (args.NodeResourcesFit && named.some(({ name }) => name === 'NodeResourcesFit'))
      assertFitArgs(args.NodeResourcesFit, 'initializing plugin "NodeResourcesFit": ');
    return frameworkOf(schedulerName, plugins);
  } catch (error) {
    if (!(error instanceof ConfigError) || error instanceof ConfigPanic) throw error;
    throw new ConfigError(
      `initializing profiles: creating profile for scheduler name ${schedulerName}: ${error.message}`,
    );
  }
}

/** Takes a profile of a configuration that has been decoded and validated. */
export function buildProfile(profile: ProfileConfig, configuration: Configuration): Profile {
  const { schedulerName = DEFAULT_SCHEDULER, pluginConfig = [] } = profile;
  const { podInitialBackoffSeconds = 1, podMaxBackoffSeconds = 10, percentageOfNodesToScore = 0 } = configuration;
  const args: PluginArgs = Object.fromEntries(pluginConfig.map(({ name, args }) => [name, args]));
  const framework = checkedFramework(schedulerName, profile, args);
  const { at, weights } = framework;
  const plugins = pluginsWith(args);
  // The volume and device plugins are not simulated, and have nothing to say of a pod without claims.
  const named = (names: readonly string[]): Plugin[] =>
    names.flatMap((name) => plugins.find((plugin) => plugin.name === name) ?? []);
  const filters = workingFilters(framework);
  return {
    schedulerName,
    framework,
    preFilters: named(at.preFilter).filter((plugin) => plugin.narrow),
    filters: named(filters.names),
    filterError: filters.error,
    postFilters: at.postFilter,
    preScorers: named(at.preScore).filter((plugin) => plugin.preScore),
    scorers: named(at.score).map((plugin) => ({
      plugin: at.preScore.includes(plugin.name) || plugin === imageLocality ? plugin : withoutPreScore(plugin),
      weight: weights.get(plugin.name) ?? 1,
    })),
    bindingError: bindingErrorIn(framework),
    percentageOfNodesToScore: profile.percentageOfNodesToScore ?? percentageOfNodesToScore,
    backoff: { initial: podInitialBackoffSeconds * SECOND, max: podMaxBackoffSeconds * SECOND },
    args,
    notSimulated: unsimulatedIn(framework),
  };
}

export const DEFAULT_PROFILE: Profile = buildProfile({}, {});
