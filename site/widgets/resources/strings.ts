import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const en = {
  title: 'Requests, limits and usage',
  resource: 'Resource',
  resources: { memory: 'Memory', cpu: 'CPU' },
  fields: {
    requests: { memory: 'Next pod’s memory request', cpu: 'Next pod’s CPU request' },
    limits: { memory: 'Next pod’s memory limit', cpu: 'Next pod’s CPU limit' },
  },
  none: 'None',
  add: 'Add a pod',
  full: (count: number) => `${count} pods at most`,
  busy: (pod: string) => `${pod} is busy`,
  remove: (pod: string) => `Delete ${pod}`,
  noNode: (node: string) => `${node} has been deleted. Reset to bring it back.`,
  status: {
    names: { memory: 'memory', cpu: 'CPU' },
    amount: { memory: (amount: string) => amount, cpu: (amount: string) => `${amount} CPU` },
    nothing: { memory: 'no memory', cpu: 'no CPU' },
    failed: (error: string) => `Refused. ${error}`,
    empty: (free: string) => `The node is empty, with ${free} to reserve.`,
    waiting: (pod: string, message?: string) =>
      `${pod} is Pending. ${message ?? 'No scheduler has tried to place it.'}`,
    pending: (pod: string, request: string, free: string) =>
      `${pod} is Pending: it requests ${request}, and the node has ${free} left to reserve.`,
    unused: (usage: string) => `The pods there use ${usage}, but usage does not count.`,
    copied: 'Its request equals its limit, as it does whenever only the limit is given.',
    reserves: (pod: string, request: string, free: string) =>
      `${pod} reserves ${request}. The node has ${free} left to reserve.`,
    reservesNothing: (pod: string, resource: string) =>
      `${pod} requests no ${resource}, so it needs none to be free. It uses some all the same.`,
    throttled: (pod: string, demand: string, limit: string) =>
      `${pod} wants ${demand}, and is throttled at its limit of ${limit}.`,
    bursting: (pod: string) => `${pod} uses more than it requests. That is allowed, and reserves nothing more.`,
    overcommitted: (limits: string) => `The limits add up to ${limits}, more than the node has. That is allowed.`,
  },
};

export type Words = typeof en;
export const strings = { en, ko, ja };
