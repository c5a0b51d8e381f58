import type { Draft } from '#engine/api/types/index.ts';
import type { Case } from './generate.ts';
import type { Answer } from './recordings.ts';

type Pod = Draft<'Pod'>;

interface Facts extends Case {
  readonly answer: Answer;
  readonly pods: readonly Pod[];
  readonly nodes: readonly Draft<'Node'>[];
}

const scored = ({ answer }: Facts, plugin: string): boolean =>
  Object.values(answer.feasible ?? {}).some((scores) => scores[plugin]);
const mentions = (value: unknown, text: string): boolean => JSON.stringify(value ?? null).includes(text);

/** Whether a case puts each feature to work. Most cases have several. */
const FEATURES = {
  'Taints and tolerations': ({ nodes }) => nodes.some(({ spec }) => spec?.taints),
  'Cordoned nodes': ({ nodes }) => nodes.some(({ spec }) => spec?.unschedulable),
  'nodeSelector and node affinity': ({ probe }) => probe.spec?.nodeSelector ?? probe.spec?.affinity?.nodeAffinity,
  'Pod affinity and anti-affinity': (facts) =>
    mentions(facts.probe.spec?.affinity, 'topologyKey') || scored(facts, 'InterPodAffinity'),
  'Affinity across namespaces': ({ probe }) => mentions(probe.spec?.affinity, '"namespace'),
  'Topology spread constraints': ({ probe }) => probe.spec?.topologySpreadConstraints,
  'Default spreading': (facts) => !facts.probe.spec?.topologySpreadConstraints && scored(facts, 'PodTopologySpread'),
  'Host ports': ({ probe }) => mentions(probe, 'hostPort'),
  'Image locality': (facts) => scored(facts, 'ImageLocality'),
  'Init containers and sidecars': ({ probe }) => probe.spec?.initContainers,
  'Pod overhead': ({ probe }) => probe.spec?.overhead,
  'Pod-level resources': ({ probe }) => probe.spec?.resources,
  'Extended resources and ephemeral storage': ({ probe }) =>
    mentions(probe, 'example.com/') || mentions(probe, 'ephemeral'),
  'The FailedScheduling message': ({ answer }) => answer.message,
  Preemption: ({ answer }) => answer.victims,
  'Preemption with disruption budgets': ({ answer, objects }) =>
    answer.victims && objects.some(({ kind }) => kind === 'PodDisruptionBudget'),
  'Preemption among pods of equal priority': ({ answer, pods }) => {
    const classes = pods
      .filter(({ spec }) => spec?.nodeName === answer.nominated)
      .map(({ spec }) => spec?.priorityClassName);
    return new Set(classes).size < classes.length;
  },
} satisfies Record<string, (facts: Facts) => unknown>;

export const PLACEMENT_FEATURES = Object.keys(FEATURES);

export function featuresOf(testCase: Case, answer: Answer): string[] {
  const pods = testCase.objects.filter((object) => object.kind === 'Pod');
  const nodes = testCase.objects.filter((object) => object.kind === 'Node');
  return Object.entries(FEATURES).flatMap(([name, isUsed]) =>
    isUsed({ ...testCase, answer, pods, nodes }) ? name : [],
  );
}
