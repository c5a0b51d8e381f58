import type {
  Condition,
  IntOrString,
  LabelSelector,
  Labels,
  Requirement,
  Resource,
  ResourceList,
  Time,
} from './meta.ts';
import type { PreemptionPolicy, Toleration } from './pod.ts';

export interface PriorityClass extends Resource<'PriorityClass'> {
  value: number;
  globalDefault?: boolean;
  description?: string;
  preemptionPolicy: PreemptionPolicy;
}

export interface RuntimeClass extends Resource<'RuntimeClass'> {
  handler: string;
  overhead?: { podFixed?: ResourceList };
  scheduling?: { nodeSelector?: Labels; tolerations?: Toleration[] };
}

export interface PodDisruptionBudget extends Resource<'PodDisruptionBudget'> {
  spec: {
    selector?: LabelSelector;
    minAvailable?: IntOrString;
    maxUnavailable?: IntOrString;
    unhealthyPodEvictionPolicy?: 'IfHealthyBudget' | 'AlwaysAllow';
  };
  status: {
    currentHealthy: number;
    desiredHealthy: number;
    disruptionsAllowed: number;
    expectedPods: number;
    disruptedPods?: Record<string, Time>;
    observedGeneration?: number;
    conditions?: Condition[];
  };
}

export interface LimitRangeItem {
  type: string;
  min?: ResourceList;
  max?: ResourceList;
  default?: ResourceList;
  defaultRequest?: ResourceList;
  maxLimitRequestRatio?: ResourceList;
}

export interface LimitRange extends Resource<'LimitRange'> {
  spec: { limits: LimitRangeItem[] };
}

export interface ScopeRequirement extends Omit<Requirement, 'key'> {
  scopeName: string;
}

export interface ResourceQuota extends Resource<'ResourceQuota'> {
  spec: {
    hard?: ResourceList;
    scopes?: string[];
    scopeSelector?: { matchExpressions?: ScopeRequirement[] };
  };
  status: { hard?: ResourceList; used?: ResourceList };
}
