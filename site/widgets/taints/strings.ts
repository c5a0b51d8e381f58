import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const list = (names: readonly string[]): string => new Intl.ListFormat('en-GB').format(names);

const en = {
  title: 'Taints against tolerations',
  recreate: 'Create the pods again',
  close: (node: string) => `Close ${node}`,
  wait: (seconds: number) => `Wait ${seconds} s`,
  time: 'Time',
  caption: (node: string) => `Switch a taint on to put it on ${node}`,
  corner: 'Pod and its toleration',
  noToleration: 'no toleration',
  anyKey: 'any key',
  anyValue: 'any value',
  anyEffect: 'any effect',
  none: 'none',
  gone: 'gone',
  seconds: (seconds: number) => `${seconds} s`,
  countdown: (seconds: number) => `evicted in ${seconds} s`,
  mark: (pod: string) => `${pod} is evicted`,
  cell: {
    tolerated: 'Tolerates',
    limited: (seconds: number) => `For ${seconds} s`,
    PreferNoSchedule: 'Avoids',
    NoSchedule: 'Kept out',
    NoExecute: 'Evicted',
    label: (pod: string, taint: string, verdict: string) => `${pod} against ${taint}: ${verdict}`,
  },
  comparison: {
    hint: 'Select a cell to compare its toleration with its taint.',
    title: (pod: string, taint: string) => `${pod} against ${taint}`,
    nothing: 'This pod has no toleration to compare.',
    matches: (wanted: string, found: string) => `${wanted} matches ${found}`,
    differs: (wanted: string, found: string) => `${wanted} is not ${found}`,
  },
  status: {
    noNode: (node: string) => `${node} has been deleted. Reset to bring it back.`,
    untainted: (node: string) => `${node} has no taint, so any pod may run there.`,
    evicted: (pods: string[]) => `NoExecute evicted ${list(pods)}. Nothing replaces a pod that has no owner.`,
    counting: (pod: string, time: string) => `${pod} may stay until ${time}, when its tolerationSeconds run out.`,
    pending: (pods: string[]) => `No node will take ${list(pods)}.`,
    stayed: (pods: string[], node: string) =>
      `NoSchedule stops only new pods, so ${list(pods)} can stay on ${node} without tolerating it.`,
    notForbidden: (pods: string[], node: string) =>
      `PreferNoSchedule only lowers a score, so ${list(pods)} can run on ${node} without tolerating it.`,
    keptOut: (pods: string[], node: string) => `${node} is closed to ${list(pods)}.`,
    avoiding: (pods: string[], node: string) => `${node} now scores low for ${list(pods)}.`,
    elsewhere: (pods: string[], node: string) =>
      `${list(pods)} could run on ${node}, but went elsewhere: a toleration does not attract.`,
    allTolerate: (node: string) => `Every pod on ${node} tolerates its taints.`,
  },
};

export type Words = typeof en;
export const strings = { en, ko, ja };
