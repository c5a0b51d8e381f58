// A KubeSchedulerConfiguration v1 as it is written, before defaults. Fields that nothing here reads are left out.
import type { Affinity, TopologySpreadConstraint } from '../../api/types/index.ts';

/** What kube-scheduler prints as `err` when it refuses to start. */
export class ConfigError extends Error {}

export type ExtensionPoint =
  | 'preEnqueue'
  | 'queueSort'
  | 'preFilter'
  | 'filter'
  | 'postFilter'
  | 'preScore'
  | 'score'
  | 'reserve'
  | 'permit'
  | 'preBind'
  | 'bind'
  | 'postBind';

export interface PluginEntry {
  readonly name: string;
  readonly weight?: number;
}

export interface PluginSet {
  readonly enabled?: readonly PluginEntry[];
  readonly disabled?: readonly PluginEntry[];
}

export type Plugins = Readonly<Partial<Record<ExtensionPoint | 'multiPoint', PluginSet>>>;

export interface ResourceSpec {
  readonly name: string;
  readonly weight?: number;
}

export interface ShapePoint {
  readonly utilization: number;
  readonly score: number;
}

export interface ScoringStrategy {
  readonly type?: string;
  readonly resources?: readonly ResourceSpec[];
  readonly requestedToCapacityRatio?: { readonly shape?: readonly ShapePoint[] };
}

/** The `args` of each plugin that takes any. */
export interface PluginArgs {
  DefaultPreemption?: { minCandidateNodesPercentage?: number; minCandidateNodesAbsolute?: number };
  InterPodAffinity?: { hardPodAffinityWeight?: number; ignorePreferredTermsOfExistingPods?: boolean };
  NodeAffinity?: { addedAffinity?: Affinity['nodeAffinity'] };
  NodeResourcesBalancedAllocation?: { resources?: ResourceSpec[] };
  NodeResourcesFit?: {
    ignoredResources?: string[];
    ignoredResourceGroups?: string[];
    scoringStrategy?: ScoringStrategy;
  };
  PodTopologySpread?: { defaultingType?: string; defaultConstraints?: TopologySpreadConstraint[] };
}

export interface ProfileConfig {
  readonly schedulerName?: string;
  readonly percentageOfNodesToScore?: number;
  readonly plugins?: Plugins;
  readonly pluginConfig?: readonly { readonly name: string; args?: unknown }[];
}

export interface LeaderElection {
  readonly leaderElect?: boolean;
  readonly leaseDuration?: string;
  readonly renewDeadline?: string;
  readonly retryPeriod?: string;
  readonly resourceLock?: string;
  readonly resourceName?: string;
  readonly resourceNamespace?: string;
}

export interface Configuration {
  readonly clientConnection?: { readonly kubeconfig?: string };
  readonly leaderElection?: LeaderElection;
  readonly parallelism?: number;
  readonly percentageOfNodesToScore?: number;
  readonly podInitialBackoffSeconds?: number;
  readonly podMaxBackoffSeconds?: number;
  readonly profiles?: readonly ProfileConfig[];
  readonly extenders?: readonly unknown[];
}

/** Throws several problems as one, the way Go's aggregate error prints them. */
export function throwIfAny(problems: readonly string[], prefix = ''): void {
  const distinct = [...new Set(problems)];
  if (distinct.length > 0)
    throw new ConfigError(prefix + (distinct.length > 1 ? `[${distinct.join(', ')}]` : distinct[0]));
}
