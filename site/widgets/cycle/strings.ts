import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const en = {
  title: 'One scheduling cycle',
  next: 'Next step',
  add: (cpus: number) => `Add a ${cpus}-CPU pod`,
  scheduler: 'Scheduler',
  bindHere: 'Bind here',
  bind: (pod: string, node: string) => `Bind here: ${pod} to ${node}`,
  cpus: (cpus: number) => `${cpus} CPU`,
  stepsOf: (pod: string) => `The steps of ${pod}`,
  steps: { queue: 'Queue', filter: 'Filter', score: 'Score', bind: 'Bind', start: 'Start' },
  skipped: 'skipped',
  schedulerOn: 'kube-scheduler',
  schedulerOff: 'kube-scheduler is off',
  kubelet: 'kubelet',
  queue: 'No node yet',
  emptyQueue: 'No pod is waiting.',
  replay: (pod: string) => `A replay: in the cluster, ${pod} is already past this step.`,
  hint: 'Select a step to see it again, or a pod to follow it. Pods in kube-system are not drawn.',
  status: {
    empty: 'There are no pods. Add one.',
    queued: (pod: string) => `${pod} has no nodeName, so it joins the scheduler’s queue.`,
    unseen: (pod: string) => `No scheduler has tried to place ${pod}. You can bind it to a node yourself.`,
    off: (pod: string) => `The scheduler is off, so ${pod} waits. Bind it yourself, or switch the scheduler on.`,
    filtered: (pod: string, fit: number, all: number) =>
      `Filter: ${pod} fits on ${fit} of ${all} nodes. A node that is ruled out says why.`,
    noFit: (pod: string) => `No node passed the filter, so ${pod} stays Pending. What if you bind it by hand?`,
    unscored: (node: string) => `Only ${node} is left, so there is nothing to score.`,
    scored: (node: string) => `Score: each plugin gives points, and ${node} has the highest total.`,
    tied: (node: string) => `Score: the best totals are equal, so the scheduler picks at random. It picks ${node}.`,
    bound: (pod: string, node: string) =>
      `Bind: the nodeName of ${pod} is now ${node}. The scheduler is done, and no container is running yet.`,
    byHand: (pod: string, node: string) => `${pod} was given ${node} by hand. Nothing was filtered or scored for that.`,
    noSuchNode: (pod: string, node: string) => `${pod} names ${node}, which does not exist. No kubelet will start it.`,
    started: (pod: string, node: string) => `The kubelet on ${node} saw ${pod} and started its container.`,
    refused: (pod: string, node: string, status: string) =>
      `The kubelet on ${node} has no room for ${pod}, and refused it: ${status}. The pod will not be tried elsewhere.`,
    other: (pod: string, node: string, status: string) =>
      `${pod} is in the hands of the kubelet on ${node}. Its status is ${status}.`,
  },
};

export type Words = typeof en;
export const strings = { en, ko, ja };
