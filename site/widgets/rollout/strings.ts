import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const pods = (count: number, kind = ''): string => `${count} ${kind}${count === 1 ? 'pod' : 'pods'}`;

const en = {
  title: 'A rollout, pod by pod',
  pod: 'Edit one pod',
  template: 'Edit the Deployment’s template',
  select: 'Add nodeSelector',
  newImage: 'New image',
  missingImage: 'Missing image',
  undo: 'Roll back',
  strategy: 'maxSurge / maxUnavailable',
  next: 'Next step',
  chart: {
    title: 'Pods at each step',
    ready: 'ready',
    unready: 'not ready',
    ceiling: (count: number) => `at most ${pods(count)}`,
    floor: (count: number) => `at least ${count} ready`,
    label: (ready: number[]) => `Ready pods at each step: ${ready.join(', ')}`,
  },
  set: {
    kind: 'ReplicaSet',
    current: 'current',
    old: 'old',
    anyNode: 'any node',
    revision: (revision: number) => `revision ${revision}`,
    ready: (ready: number, wanted: number) => `${ready}/${wanted} ready`,
    more: (count: number) => `and ${count} more`,
    vacant: 'A new template gets a new ReplicaSet.',
  },
  status: {
    deleted: 'The Deployment has been deleted. Reset to bring it back.',
    refused: 'Refused: a pod’s nodeSelector is fixed, like most of its spec. Try the template instead.',
    steady: (set: string, count: number) => `ReplicaSet ${set} keeps ${pods(count)} running from the template.`,
    complete: (set: string, count: number) =>
      `Done: ${set} has ${pods(count, 'ready ')}. An old ReplicaSet is kept, empty, so that you can undo.`,
    terminating: (set: string) => `Every pod of ${set} is ready. What is left of the old ones is shutting down.`,
    paused: 'The Deployment is paused, so a change to its template waits.',
    waiting: 'The new ReplicaSet has no pods yet.',
    recreating: 'Recreate removes every old pod before it makes a new one. Nothing is serving.',
    progress: (set: string, ready: number, unready: number) =>
      `${set} has ${pods(ready, 'ready ')} and ${unready} starting.`,
    limits: (old: number, ceiling: number, floor: number) =>
      `The rollout waits with ${pods(old, 'old ')}: there may be ${ceiling} in all, and ${floor} must be ready.`,
    noneOld: (ready: number) => `No old pod is left, so that makes ${ready} serving.`,
    blocked: (set: string, status: string, ready: number) =>
      `A pod of ${set} cannot start (${status}), so the rollout stalls with ${pods(ready)} serving.`,
    stuck: (ready: number) =>
      `The progress deadline has passed. The Deployment reports ProgressDeadlineExceeded and undoes nothing: it stays at ${pods(ready, 'ready ')}.`,
  },
};

export type Words = typeof en;
export const strings = { en, ko, ja };
