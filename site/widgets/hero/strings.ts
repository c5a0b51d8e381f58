import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const en = {
  title: 'A live cluster',
  add: 'Add a pod',
  remove: 'Remove one',
  taint: (node: string) => `Taint ${node}`,
  unplug: (node: string) => `Unplug ${node}`,
  wait: 'Wait 3 minutes',
  empty: 'No pods. Add one, and watch where it goes.',
  placed: (pod: string, node: string) => `The scheduler put ${pod} on ${node}. Each node shows its verdict.`,
  pending: (pod: string) => `${pod} is Pending: no node will take it, and each one says why.`,
  stranded: (node: string) => `${node} is silent, yet its pods have not moved. How long will they stay?`,
};

export type Words = typeof en;
export const strings = { en, ko, ja };
