const HEAD = `apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
`;

const strategy = (type: string): string => `  pluginConfig:
  - name: NodeResourcesFit
    args:
      scoringStrategy:
        type: ${type}
`;

const PEAK_AT_THREE_QUARTERS = `        requestedToCapacityRatio:
          shape:
          - {utilization: 0, score: 0}
          - {utilization: 75, score: 10}
          - {utilization: 100, score: 0}
`;

const NO_SPREADING = `  plugins:
    score:
      disabled:
      - name: PodTopologySpread
`;

/** The files on offer. The text that the reader sees is the text that the scheduler reads. */
export const CONFIGS = {
  default: HEAD,
  most: HEAD + strategy('MostAllocated'),
  ratio: HEAD + strategy('RequestedToCapacityRatio') + PEAK_AT_THREE_QUARTERS,
  unspread: HEAD + strategy('MostAllocated') + NO_SPREADING,
};

export type ConfigName = keyof typeof CONFIGS;
export type Workload = 'separate' | 'replicas';
export type Pair<T> = readonly [T, T];

export interface Choice {
  readonly configs: Pair<ConfigName>;
  readonly workload: Workload;
}

export const FIRST_CHOICE: Choice = { configs: ['default', 'most'], workload: 'separate' };
export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];
