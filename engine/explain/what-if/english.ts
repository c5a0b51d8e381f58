import { humanDuration } from '../../api/duration.ts';
import { SECOND } from '../../api/time.ts';
import { ZONE_LABEL } from '../../api/well-known.ts';
import type { WhatIfWords } from './describe.ts';
import type { Arrival, Leaver } from './types.ts';

const NAMED = 5;

const short = (key: string): string => key.replace(/^default\//, '');
const some = (keys: readonly string[]): string =>
  keys.slice(0, NAMED).map(short).join(', ') + (keys.length > NAMED ? ` and ${keys.length - NAMED} more` : '');
const pods = (one: string, many: string) => (count: number) => (count === 1 ? `1 pod ${one}` : `${count} pods ${many}`);

const leaver = ({ pod, from }: Leaver): string => `${short(pod)} ${from ? `on ${from}` : '(Pending)'}`;
const arrival = ({ pod, to, tiedNodes }: Arrival): string =>
  `${short(pod)} on ${to}${tiedNodes ? ` (a tie between ${tiedNodes} nodes)` : ''}`;

export const english: WhatIfWords = {
  question: (question) => {
    if ('drain' in question) return `If ${question.drain} were drained:`;
    if ('loseZone' in question) return `If every node of the zone ${question.loseZone} went silent:`;
    return `If ${question.scale} were scaled to ${question.to}:`;
  },
  problems: {
    noNode: ({ name }) => `There is no node named "${name}".`,
    noZone: ({ name }) => `No node has the label ${ZONE_LABEL}=${name}.`,
    noWorkload: ({ name }) => `There is no Deployment, StatefulSet or ReplicaSet "${name}" in that namespace.`,
    notScalable: ({ name }) => `${name} has no replicas to scale.`,
    badCount: () => 'The number of replicas must be a whole number, 0 or more.',
    apiDown: () => 'The API server is not running, so nothing can be tried.',
    failed: ({ message }) => `It could not be played: ${message}`,
  },
  blocks: {
    daemonSetPods: ({ pods }) => `The drain needs --ignore-daemonsets, and leaves ${some(pods)} in place.`,
    barePods: ({ pods }) => `The drain needs --force, because no controller manages ${some(pods)}.`,
    emptyDir: ({ pods }) => `The drain needs --delete-emptydir-data, and loses the emptyDir data of ${some(pods)}.`,
    budget: ({ budgets, pods }) =>
      budgets.length > 1
        ? `The drain fails: ${some(pods)} cannot be evicted while under more than one budget (${some(budgets)}).`
        : `The drain does not finish: after 10 minutes, the PodDisruptionBudget ${some(budgets)} still holds ${some(pods)}.`,
    terminating: ({ pods }) =>
      `Stuck in Terminating: ${some(pods)}. A drain waits for such a pod, and a StatefulSet does not replace it.`,
    refused: ({ owner, message }) => `${owner} cannot create a pod: ${message}`,
    controlPlaneDown: ({ programs }) => `Part of the control plane is down or out of reach: ${programs.join(', ')}.`,
    noNodeReady: () =>
      'No node is left Ready. The node controller takes that for a fault of its own, and evicts nothing.',
  },
  titles: {
    blocks: (count) => (count === 1 ? '1 thing is in the way' : `${count} things are in the way`),
    lost: pods('is lost for good', 'are lost for good'),
    pending: pods('stays Pending', 'stay Pending'),
    preempted: pods('is preempted', 'are preempted'),
    stranded: pods('stays on a lost node', 'stay on lost nodes'),
    removed: pods('goes and is not replaced', 'go and are not replaced'),
    moves: pods('moves', 'move'),
    added: pods('is added', 'are added'),
  },
  summary: (titles) => (titles.length > 0 ? `${titles.join(', ')}.` : 'No pod is affected.'),
  move: (move) => `${leaver(move.old)} → ${arrival(move.new)}`,
  arrival,
  leaver,
  pending: (pods, message) => `${some(pods)}: ${message ?? 'no scheduler has tried to place it.'}`,
  duration: (seconds) => `The last pod goes or gets its node after ${humanDuration(seconds * SECOND)}.`,
  ties: 'Kubernetes breaks ties at random, and there were some here, so this is one of several possible outcomes.',
  unchanged: 'This was played on a copy. The cluster has not changed.',
};
