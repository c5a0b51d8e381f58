import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

const en = {
  title: 'A drain against a budget',
  cordon: 'Cordon',
  cordonNode: (node: string) => `Cordon ${node}`,
  drain: (node: string) => `Drain ${node}`,
  wait: (seconds: number) => `Wait ${seconds} s`,
  add: (node: string) => `Add ${node}`,
  cut: (node: string) => `Unplug ${node}`,
  mend: (node: string) => `Plug ${node} in`,
  notReady: 'Not Ready',
  budget: {
    caption: 'Budget',
    missing: 'The budget has been deleted.',
    healthy: 'healthy',
    desired: 'desired',
    allowed: 'disruptions allowed',
    slot: { kept: 'needed', spare: 'may go', unhealthy: 'not Ready' },
  },
  evictions: {
    caption: (node: string) => `Evictions from ${node}`,
    unasked: 'Not asked',
    waiting: 'Still there',
    allowed: 'Allowed',
    refused: 'Refused: 429',
    gone: 'Gone',
  },
  status: {
    answered: (allowed: number, refused: number) => `Evictions: ${allowed} allowed, ${refused} refused.`,
    noNode: (node: string) => `${node} has been deleted. Reset to bring it back.`,
    noBudget: 'With no budget, a drain evicts every pod at once.',
    failed: (node: string, healthy: number) =>
      `${node} failed without asking the budget, and web has ${count(healthy, 'healthy pod')}. A budget can only refuse evictions.`,
    spare: (allowed: number) => `The budget has ${count(allowed, 'healthy pod')} to spare, so a drain can go ahead.`,
    cordoned: (node: string, allowed: number) =>
      `${node} is closed to new pods, and its own pods stay. The budget allows ${count(allowed, 'eviction')}.`,
    starting: 'The budget has no pod to spare. A replacement is starting, and counts once it is Ready.',
    pending: 'A replacement is Pending, because no open node has room. Waiting will not free the budget.',
    tight: 'The budget needs every pod that web has, so no drain can finish. Lower minAvailable.',
    drained: (node: string) => `No web pod is left on ${node}. It is ready for its reboot.`,
    drainedShort: (node: string, healthy: number) =>
      `No web pod is left on ${node}, but web has just ${count(healthy, 'healthy pod')}: the Pending ones need a node.`,
    reopened: (node: string) => `${node} is open again, and no pod returns. Running pods are never rebalanced.`,
  },
};

export type Words = typeof en;
export const strings = { en, ko, ja };
