import type { RejectedNode } from '#engine/scheduler/decision.ts';
import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const en = {
  title: 'A node for each team',
  rules: 'Rules',
  modes: { neither: 'Neither', taints: 'Taints only', affinity: 'Affinity only', both: 'Both' },
  again: 'Recreate the pods',
  label: (node: string) => `${node} has its label`,
  table: 'Where each pod may land',
  picture: 'Where they landed this time',
  lucky: 'Where they landed this time: right, but only by luck. Recreate them a few times.',
  noColor: 'no color',
  yes: 'Yes',
  no: 'No',
  unknown: 'No answer',
  ownNode: 'its own',
  wrongNode: 'not its own',
  rejectedBy: {
    TaintToleration: 'taint',
    NodeAffinity: 'affinity',
    NodeUnschedulable: 'cordoned',
  } as Partial<Record<RejectedNode['rejectedBy'], string>>,
  stayIn: 'Blue and red stay on their nodes:',
  stayOut: 'Other pods stay off those nodes:',
  certain: 'certain',
  notCertain: 'not certain',
  noPods: 'The pods are gone. Recreate them to go on.',
  noAnswer: 'The scheduler gives no answer for a new pod. Check the control plane, or reset.',
  stays: (pod: string, node: string) =>
    `${pod} stays on ${node}, because it is already there. A new copy could land nowhere: recreate the pods and see.`,
  pending: (pod: string) => `${pod} is Pending: no node passes its filters.`,
  bothBroken: (pod: string, node: string) =>
    `Neither promise holds: ${pod} may land on ${node}. A label alone does nothing until a pod asks for it.`,
  strays: (pod: string, node: string) =>
    `Other pods are kept out, but ${pod} may still land on ${node}. A toleration lets a pod in; it does not hold it there.`,
  intrudes: (pod: string, node: string) =>
    `Blue and red go to their own nodes, but ${pod} may land on ${node} too. One pod's affinity keeps no other pod out.`,
  dedicated: 'Both promises hold: each pod may land only on a node of its own. No luck is needed.',
};

export type Words = typeof en;
export const strings = { en, ko, ja };
