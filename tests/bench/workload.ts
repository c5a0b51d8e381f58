import { HOSTNAME_LABEL, ZONE_LABEL } from '#engine/api/well-known.ts';

type Rule = 'requests' | 'node-affinity' | 'spread' | 'anti-affinity';

/** The rules that pods take in turn. */
const MIXES = {
  mixed: ['spread', 'anti-affinity', 'node-affinity', 'node-affinity', ...Array<Rule>(6).fill('requests')],
  spread: ['spread'],
  'anti-affinity': ['anti-affinity'],
} satisfies Record<string, Rule[]>;

export interface Workload {
  readonly nodes: number;
  readonly pods: number;
  readonly mix?: keyof typeof MIXES;
}

/** Pods come in batches, each of ten apps with twenty replicas. */
const APPS_PER_BATCH = 10;
const PODS_PER_BATCH = 200;
const SPOT = 'spot';

function node(index: number): object {
  const name = `node-${index}`;
  const resources = { cpu: '16', memory: '64Gi', pods: '110' };
  const labels = {
    [HOSTNAME_LABEL]: name,
    'kubernetes.io/os': 'linux',
    'kubernetes.io/arch': 'amd64',
    [ZONE_LABEL]: ['a', 'b', 'c'][index % 3],
    disk: index % 2 === 0 ? 'hdd' : 'ssd',
  };
  return {
    apiVersion: 'v1',
    kind: 'Node',
    metadata: { name, labels },
    spec: index % 10 === 0 ? { taints: [{ key: SPOT, effect: 'NoSchedule' }] } : {},
    status: { capacity: resources, allocatable: resources },
  };
}

const RULES: Record<Rule, (labelSelector: object) => object> = {
  requests: () => ({}),
  'node-affinity': () => ({
    tolerations: [{ key: SPOT, operator: 'Exists' }],
    affinity: {
      nodeAffinity: {
        preferredDuringSchedulingIgnoredDuringExecution: [
          { weight: 50, preference: { matchExpressions: [{ key: 'disk', operator: 'In', values: ['ssd'] }] } },
        ],
      },
    },
  }),
  spread: (labelSelector) => ({
    topologySpreadConstraints: [
      { topologyKey: ZONE_LABEL, maxSkew: 1, whenUnsatisfiable: 'DoNotSchedule', labelSelector },
    ],
  }),
  'anti-affinity': (labelSelector) => ({
    affinity: {
      podAntiAffinity: {
        requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: HOSTNAME_LABEL, labelSelector }],
      },
    },
  }),
};

function pod(index: number, rules: readonly Rule[]): object {
  const labels = { app: `app-${Math.floor(index / PODS_PER_BATCH)}-${index % APPS_PER_BATCH}` };
  const requests = { cpu: `${50 * (2 + (index % 7))}m`, memory: `${128 * (1 + (index % 5))}Mi` };
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: `pod-${index}`, labels },
    spec: {
      containers: [{ name: 'app', image: 'nginx', resources: { requests } }],
      ...RULES[rules[index % rules.length] as Rule]({ matchLabels: labels }),
    },
  };
}

/** Nodes in three zones, a tenth of them tainted, and unscheduled pods. Up to 50 pods a node all fit. */
export function objectsOf({ nodes, pods, mix = 'mixed' }: Workload): { nodes: object[]; pods: object[] } {
  return {
    nodes: Array.from({ length: nodes }, (_, index) => node(index)),
    pods: Array.from({ length: pods }, (_, index) => pod(index, MIXES[mix])),
  };
}

/** The workload as one List, for `kubectl create -f`. */
export function manifestOf(workload: Workload): string {
  const { nodes, pods } = objectsOf(workload);
  return JSON.stringify({ apiVersion: 'v1', kind: 'List', items: [...nodes, ...pods] });
}
