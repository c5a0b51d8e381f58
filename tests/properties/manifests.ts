// Random objects, drawn from so few names and labels that they keep running into each other.
import fc from 'fast-check';

export const NODES = ['controlplane', 'node01', 'node02', 'node03'];
const APPS = ['a', 'b', 'c'];
export const TAINT_KEY = 'dedicated';

export const nodeName = fc.constantFrom(...NODES);
export const app = fc.constantFrom(...APPS);
export const zone = fc.constantFrom('east', 'west');
export const effect = fc.constantFrom('NoSchedule', 'PreferNoSchedule', 'NoExecute');
export const replicas = fc.integer({ min: 0, max: 5 });

const sometimes = <T>(value: fc.Arbitrary<T>, odds = 4) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: odds - 1 }, value);
const one = <T>(value: fc.Arbitrary<T>) => value.map((item) => [item]);

const topologyKey = fc.constantFrom('kubernetes.io/hostname', 'zone');
const selectorOf = (name: string) => ({ matchLabels: { app: name } });

const toleration = fc.constantFrom(
  { operator: 'Exists' },
  { key: TAINT_KEY, operator: 'Exists' },
  { key: TAINT_KEY, value: 'x', effect: 'NoSchedule' },
  { key: TAINT_KEY, operator: 'Exists', effect: 'NoExecute', tolerationSeconds: 45 },
  { key: 'node-role.kubernetes.io/control-plane', operator: 'Exists' },
);

const nodeAffinity = fc.tuple(fc.constantFrom('In', 'NotIn'), zone).map(([operator, value]) => ({
  requiredDuringSchedulingIgnoredDuringExecution: {
    nodeSelectorTerms: [{ matchExpressions: [{ key: 'zone', operator, values: [value] }] }],
  },
}));

function podSpec(name: string, mayPin: boolean) {
  const labelSelector = fc.oneof(fc.constant(name), app).map(selectorOf);
  const term = fc.record({ topologyKey, labelSelector });
  const podTerms = fc.record({
    requiredDuringSchedulingIgnoredDuringExecution: one(term),
    preferredDuringSchedulingIgnoredDuringExecution: sometimes(
      one(fc.record({ weight: fc.constant(50), podAffinityTerm: term })),
    ),
  });
  const container = fc.record({
    name: fc.constant('app'),
    image: fc.constant('nginx:1'),
    resources: fc.record({
      requests: fc.record({
        cpu: sometimes(fc.constantFrom('100m', '700m', '1500m'), 2),
        memory: sometimes(fc.constantFrom('256Mi', '1536Mi'), 3),
      }),
      limits: sometimes(fc.constant({ cpu: '1500m', memory: '1536Mi' })),
    }),
    ports: sometimes(fc.constant([{ containerPort: 80, hostPort: 8080 }]), 8),
  });
  const spread = fc.record({
    topologyKey,
    labelSelector,
    maxSkew: fc.integer({ min: 1, max: 2 }),
    whenUnsatisfiable: fc.constantFrom('DoNotSchedule', 'DoNotSchedule', 'ScheduleAnyway'),
  });
  return fc.record({
    containers: one(container),
    nodeName: mayPin ? sometimes(nodeName, 15) : fc.constant(undefined),
    nodeSelector: sometimes(fc.record({ zone }), 8),
    tolerations: sometimes(one(toleration), 3),
    priorityClassName: sometimes(fc.constantFrom('low', 'high'), 2),
    terminationGracePeriodSeconds: sometimes(fc.constantFrom(0, 5)),
    topologySpreadConstraints: sometimes(one(spread)),
    affinity: fc.record({
      nodeAffinity: sometimes(nodeAffinity, 8),
      podAffinity: sometimes(podTerms, 8),
      podAntiAffinity: sometimes(podTerms, 5),
    }),
  });
}

const rollingUpdate = fc.constantFrom({ maxSurge: 1, maxUnavailable: 0 }, { maxSurge: 0, maxUnavailable: 2 });
const minReadySeconds = sometimes(fc.constant(7));

/** What each kind adds to a selector and a template. */
const WORKLOAD_SPECS = {
  Deployment: fc.record({
    replicas,
    minReadySeconds,
    strategy: sometimes(fc.oneof(fc.constant({ type: 'Recreate' }), fc.record({ rollingUpdate })), 2),
  }),
  ReplicaSet: fc.record({ replicas, minReadySeconds }),
  DaemonSet: fc.record({ minReadySeconds, updateStrategy: sometimes(fc.record({ rollingUpdate }), 2) }),
  StatefulSet: fc.record({
    replicas,
    minReadySeconds,
    podManagementPolicy: fc.constantFrom('OrderedReady', 'Parallel'),
    ordinals: sometimes(fc.constant({ start: 2 })),
    updateStrategy: sometimes(fc.constantFrom({ type: 'OnDelete' }, { rollingUpdate: { partition: 1 } })),
  }),
};

function objectsFor(name: string, mayPin: boolean) {
  const metadata = { name };
  const templateOf = (kind: string, spec: object) => ({ metadata: { labels: { app: name, kind } }, spec });
  const workloads = Object.entries(WORKLOAD_SPECS).map(([kind, own]) =>
    fc.tuple<[object, object]>(own, podSpec(name, mayPin)).map(([spec, pod]) => {
      const template = templateOf(kind, pod);
      const selector = { matchLabels: template.metadata.labels };
      return { apiVersion: 'apps/v1', kind, metadata, spec: { ...spec, selector, template } };
    }),
  );
  const command = fc.constantFrom(undefined, ['sleep', '20'], ['sh', '-c', 'exit 1']);
  const job = fc.tuple(podSpec(name, mayPin), replicas, command).map(([pod, completions, command]) => {
    const containers = pod.containers.map((container) => ({ ...container, command }));
    const template = templateOf('Job', { ...pod, containers, restartPolicy: 'Never' });
    const spec = { completions, parallelism: 2, backoffLimit: 2, template };
    return { apiVersion: 'batch/v1', kind: 'Job', metadata, spec };
  });
  const pod = fc.tuple(podSpec(name, true), fc.nat(2)).map(([spec, index]) => ({
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: `${name}-pod${index}`, labels: { app: name } },
    spec,
  }));
  const budget = fc.constantFrom({ minAvailable: 2 }, { maxUnavailable: 1 }, { minAvailable: '50%' }).map((spec) => ({
    apiVersion: 'policy/v1',
    kind: 'PodDisruptionBudget',
    metadata,
    spec: { ...spec, selector: selectorOf(name) },
  }));
  return [...workloads, job, pod, budget];
}

/** With `mayPin`, a template may name its node, and so have its pods rejected for ever. */
export function manifest(mayPin: boolean): fc.Arbitrary<object> {
  return fc.oneof(...APPS.flatMap((name): fc.Arbitrary<object>[] => objectsFor(name, mayPin)));
}

export function nodeManifest(name: string): object {
  const capacity = { cpu: '2', memory: '4096Mi', pods: '6' };
  const labels = { 'kubernetes.io/hostname': name, 'kubernetes.io/os': 'linux', zone: 'west' };
  return { apiVersion: 'v1', kind: 'Node', metadata: { name, labels }, status: { capacity, allocatable: capacity } };
}
