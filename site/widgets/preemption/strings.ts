import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const list = (names: readonly string[]): string => new Intl.ListFormat('en-GB').format(names);
const cpus = (amount: number): string => `${Number(amount.toFixed(3))} CPU`;

const en = {
  title: 'Choose the victims',
  round: 'Round',
  roundResult: (isRight: boolean): string => (isRight ? 'right' : 'wrong'),
  create: (pod: string) => `Create ${pod}`,
  next: 'Next round',
  first: 'Back to round 1',
  newcomer: 'New pod',
  pending: 'Pending',
  runsOn: (node: string) => `On ${node}`,
  priority: (value: number) => `priority ${value}`,
  cpus,
  legend: 'Width is the CPU request. Height is the priority, and the dashed line is that of the new pod.',
  free: (amount: number, total: number) => `${Number(amount.toFixed(3))} of ${cpus(total)} free`,
  freed: (amount: number) => `Your picks free ${cpus(amount)}`,
  budget: 'budget allows 0',
  picked: 'your pick',
  evicted: 'evicted',
  evictedAnyway: 'evicted anyway',
  block: (pod: string, priority: number, cpu: number, note: string) =>
    [pod, `priority ${priority}`, cpus(cpu), note].filter(Boolean).join(', '),
  table: {
    caption: 'What the scheduler compared',
    victims: 'Victims needed',
    violations: '1. Budget violations',
    highestPriority: '2. Highest priority',
    list,
    unknown: '?',
    noRoom: 'none would do',
    notAsked: 'not compared',
    nothing: '–',
    decides: '(decides)',
  },
  status: {
    ask: (pod: string) => `Select the pods that the scheduler will evict for ${pod}, or none. Then create it.`,
    picked: (pods: string[], pod: string) => `You picked ${list(pods)}. Create ${pod} to see what the scheduler does.`,
    refused: 'The API server would refuse the new pod. Reset to start the round again.',
    notTried: (pod: string) => `The scheduler has not tried to place ${pod}.`,
    right: 'Right.',
    wrong: 'Not quite.',
    notLower: (pod: string) => `Not quite: a victim must have a lower priority, and ${pod} does not.`,
    twoNodes: 'Not quite: all the victims come from one node.',
    evicted: (pods: string[]) => `The scheduler evicted ${list(pods)}.`,
    inSpiteOfBudget: 'Every choice broke a budget, and that does not stop preemption.',
    spared: (pods: string[]) => `It spared ${list(pods)}: their priority is lower, but evicting them would not help.`,
    notByCount: 'Priority counts before the number of victims.',
    onlyNode: 'No other node could make room.',
    fitted: (pod: string, node: string) => `${pod} fitted on ${node}, so nobody was evicted.`,
    noHelp: (pod: string) => `No eviction would make room for ${pod}, so it waits.`,
    never: (pod: string) => `${pod} has preemptionPolicy: Never. It evicts nobody, and waits at the head of the queue.`,
    lostOn: {
      violations: (node: string, pods: string[]) =>
        `Evicting ${list(pods)} from ${node} would violate a budget, and budgets are compared before priorities.`,
      highestPriority: (node: string, pods: string[]) =>
        `${node} would have lost ${list(pods)}, whose priority is higher.`,
      prioritySum: (node: string) => `${node} would have lost more pods, or more priority in sum.`,
      victimCount: (node: string) => `${node} would have lost more pods.`,
      startTime: (node: string) => `The victims on ${node} would have been as important, and have run longer.`,
      chance: (node: string) => `${node} was just as good, so chance decided.`,
    },
  },
};

export type Words = typeof en;
export const strings = { en, ko, ja };
