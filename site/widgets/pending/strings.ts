import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const en = {
  title: 'Peel a FailedScheduling message',
  reveal: 'Show hidden faults',
  message: 'What Kubernetes reports',
  noMessage: 'No message.',
  scheduled: (pod: string, node: string) => `${pod} is scheduled on ${node}.`,
  caption: 'What each filter finds, from first to last',
  filters: {
    NodeUnschedulable: 'Cordon',
    TaintToleration: 'Taints',
    NodeAffinity: 'Node affinity',
    NodePorts: 'Host ports',
    NodeResourcesFit: 'Resources',
  },
  states: {
    passed: 'Passes',
    unchecked: 'Not checked',
    clear: 'Would pass',
    reported: 'Reported',
    hidden: 'Hidden',
  },
  facts: {
    cordoned: 'cordoned',
    taint: (key: string) => `taint ${key}`,
    label: (label: string) => `no ${label}`,
    port: (port: number) => `${port} is taken`,
    room: (resource: string, free: string) => `${free} ${resource} free`,
  },
  fixes: {
    uncordon: 'Uncordon',
    untaint: 'Untaint',
    label: 'Label',
    remove: (pod: string) => `Delete ${pod}`,
    on: (fix: string, node: string) => `${fix} (${node})`,
  },
  status: {
    gone: (pod: string) => `${pod} has been deleted. Reset to bring it back.`,
    placed: (pod: string, node: string) => `${node} passes every filter, so the scheduler has given it ${pod}.`,
    untried: (pod: string) => `No scheduler has tried ${pod}, so there is no message to read.`,
    first: 'The scheduler left each node at the first filter that rejected it. It checked nothing below.',
    hiding: (count: number) =>
      `The message gives one filter for each node, and leaves out ${count} more ${count === 1 ? 'fault' : 'faults'}.`,
    peeled: (pod: string, node: string, reasons: readonly string[]) =>
      `${pod} is still Pending. ${node} now stops at another filter: “${reasons.join(', ')}”.`,
  },
};

export type Words = typeof en;
export const strings = { en, ko, ja };
