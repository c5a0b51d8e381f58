export type PluginName =
  | 'NodeUnschedulable'
  | 'NodeName'
  | 'TaintToleration'
  | 'NodeAffinity'
  | 'NodePorts'
  | 'NodeResourcesFit'
  | 'PodTopologySpread'
  | 'InterPodAffinity'
  | 'NodeResourcesBalancedAllocation'
  | 'ImageLocality';

/** A plugin, a reader's `score` function, or a figure of the usage rule. */
export type ScoreName = PluginName | 'score' | 'cpu-percent' | 'memory-percent';

/** What went wrong in a reader's code. */
export interface Fault {
  readonly message: string;
  /** Counts from 1. Absent if no line is to blame. */
  readonly line?: number;
  /** It used up its steps, memory or stack, so the scheduler is halted until its code changes. */
  readonly isRunaway?: boolean;
}

/** The first filter that a node failed, with Kubernetes' own words for why. */
export interface RejectedNode {
  readonly name: string;
  /** `filter` is a reader's function. */
  readonly rejectedBy: PluginName | 'filter';
  readonly reasons: readonly string[];
}

/** A node that passed every filter. Scores are weighted; a lone feasible node is not scored, and has none. */
export interface FeasibleNode {
  readonly name: string;
  readonly scores: Readonly<Partial<Record<ScoreName, number>>>;
  readonly total: number;
}

export type NodeVerdict = RejectedNode | FeasibleNode;

/** What preemption compares nodes by, in order. */
export type PreemptionMeasure = 'violations' | 'highestPriority' | 'prioritySum' | 'victimCount' | 'startTime';

/** A way to make room: a node, and the pods to evict from it, by `namespace/name`. */
export interface PreemptionOption {
  readonly node: string;
  readonly victims: readonly string[];
  /** How many of the victims a disruption budget would have protected. */
  readonly violations: number;
  readonly highestPriority: number;
}

export interface PreemptionRival extends PreemptionOption {
  /** The first measure by which it does more harm than the chosen node, or `chance` if they tie on all. */
  readonly lostOn: PreemptionMeasure | 'chance';
}

/** The option that was carried out. */
export interface Preemption extends PreemptionOption {
  /** The nearest few of the other options, the runner-up first. What that one lost on decided the choice. */
  readonly rivals: readonly PreemptionRival[];
}

/** One scheduling attempt, as it happened. Pictures, `why` and quiz feedback all read this. */
export interface Decision {
  readonly at: number;
  readonly scheduler: string;
  /** Counts from 1. */
  readonly attempt: number;
  /** The nodes that were looked at, by name. */
  readonly nodes: readonly NodeVerdict[];
  /** How many were not looked at, because enough had been found or a nominated node fitted. */
  readonly skippedNodes: number;
  /** The nodes with the highest total. Kubernetes picks any one of them. */
  readonly best: readonly string[];
  readonly selected?: string;
  /** The FailedScheduling text, when no node was selected. */
  readonly message?: string;
  /** The preemption that this attempt, or an earlier one for the same pod, began. */
  readonly preemption?: Preemption;
  /** How a scheduler other than kube-scheduler chose. Under `least-usage` the lowest total is the best. */
  readonly rule?: 'least-usage' | 'pick' | 'filter' | 'score';
  /** What a reader's code gave to `console.log`. */
  readonly logs?: readonly string[];
  readonly fault?: Fault;
}

export function describeFault({ message, line }: Fault, file = 'scheduler.js'): string {
  return `${file}${line ? `, line ${line}` : ''}: ${message}`;
}

export function isRejected(verdict: NodeVerdict): verdict is RejectedNode {
  return 'rejectedBy' in verdict;
}
