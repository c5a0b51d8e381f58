import type { Reason } from './reading.ts';
import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const because = ({ plugin, chosen, other, high, low }: Reason): string =>
  `${plugin} prefers ${chosen} to ${other}, by ${high} points to ${low}`;

const en = {
  title: 'Two profiles, one workload',
  workload: 'Eight small pods, then a large one',
  workloads: { separate: 'Separate pods', replicas: 'One Deployment' },
  profile: ['Left profile', 'Right profile'] as [string, string],
  file: ['Left file', 'Right file'] as [string, string],
  configs: {
    default: 'Default',
    most: 'Bin packing',
    ratio: 'Pack to 75%',
    unspread: 'Pack, no spreading',
  },
  next: 'Next pod',
  firstDifference: 'First difference',
  end: 'To the end',
  pods: 'Pod by pod',
  large: 'large',
  step: (pod: string, differs: boolean) => `Pod ${pod}: ${differs ? 'different' : 'same'} place`,
  others: 'other',
  scores: (pod: string) => `Scores for pod ${pod}`,
  otherPlugins: 'Other plugins',
  total: 'Total',
  filtered: 'filtered out',
  chosen: 'chosen',
  used: 'Nodes in use',
  most: 'Most on a node',
  largePod: 'Large pod',
  toCome: 'to come',
  fits: 'Fits',
  pending: 'Pending',
  status: {
    same: (pod: number, node: string) => `Both profiles put pod ${pod} on ${node}.`,
    tie: (pod: number, node: string) =>
      `Pod ${pod} meets a tie. ${node} is among the best on both sides, so both take it: chance never parts them here.`,
    nowhere: (pod: number) => `No node takes pod ${pod}, on either side.`,
    first: (pod: number, left: Reason, right: Reason) =>
      `They first differ at pod ${pod}. On the left, ${because(left)}. On the right, ${because(right)}.`,
    apart: (pod: number, left = 'no node', right = 'no node') =>
      `Pod ${pod} goes to ${left} on the left, and to ${right} on the right.`,
    never: 'The two profiles never differ on this workload.',
    used: (left: number, right: number) => `Nodes taken by the small pods: ${left} on the left, ${right} on the right.`,
    large: (left: boolean, right: boolean) => {
      if (left === right) return `The large pod fits on ${left ? 'both sides' : 'neither side'}.`;
      return `The large pod fits only on the ${left ? 'left' : 'right'}: the other side has no node with 3 CPUs free.`;
    },
  },
};

export type Words = typeof en;
export const strings = { en, ko, ja };
