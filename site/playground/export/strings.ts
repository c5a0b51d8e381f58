import type { Gap } from '#engine/export/index.ts';
import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const SHOWN = 6;
const some = (names: readonly string[]): string =>
  names.length > SHOWN ? `${names.slice(0, SHOWN).join(', ')} and ${names.length - SHOWN} more` : names.join(', ');

const en = {
  intro: 'Repeat this cluster on real Kubernetes, with kind, Docker and kubectl on your own machine.',
  create: 'Export the cluster as it is now',
  download: (file: string) => `Download ${file}`,
  steps: 'Save both files in one folder, and run this there',
  caution: 'These run real containers. If the cluster came from someone else, read the manifests first.',
  differs: 'What will differ',
  always: [
    'Node sizes. Each kind node reports all the CPU and memory of your machine, and no extended resources, so a pod that does not fit here may fit there.',
    'Placement. Controllers make their pods afresh, so those are scheduled again, under the present taints and cordons. A pod with no owner is pinned to the node that it has now.',
    'Files on the nodes, such as a changed scheduler configuration, are not copied.',
  ],
  names: (names: readonly (readonly [string, string])[]) =>
    `Node names. kind chooses its own, and the manifests use them: ${some(names.map(([ours, theirs]) => `${ours} is ${theirs}`))}.`,
  manyNodes: (count: number) =>
    `Each of the ${count} nodes is a container, which may be more than your machine can run.`,
  gaps: {
    downNodes: (names) => `These nodes will be Ready until you stop them: ${some(names)}.`,
    staticPods: (names) => `These static pods are left out: ${some(names)}.`,
    schedulers: (names) => `Pods stay Pending unless you run these schedulers: ${some(names)}.`,
    systemObjects: (names) => `These are in system namespaces, and are left out: ${some(names)}.`,
    dependents: (names) => `These need Secrets, ConfigMaps or volume claims that you must add: ${some(names)}.`,
  } satisfies Record<Gap, (names: readonly string[]) => string>,
};

export type Words = typeof en;
export const strings = { en, ko, ja };
