import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const en = {
  run: 'Run',
  runCommand: (command: string) => `Run in the terminal: ${command}`,
  later: (seconds: number) => `${seconds} s later`,
  output: 'Output',
  quiz: {
    kinds: {
      choose: 'Choose one',
      nodes: 'Pick the nodes',
      time: 'Predict the time',
      command: 'Pick the command',
      fix: 'Fix the YAML',
    },
    thenRun: 'Then you run',
    check: 'Check',
    apply: 'Apply and check',
    startOver: 'Start over',
    seconds: 'seconds',
    yourAnswer: 'Your answer',
    right: 'Right.',
    wrong: 'Not quite.',
    unanswered: 'Give an answer first.',
    unmatched: 'That is not what happens. See what the cluster did, and try again.',
    whatHappened: 'What the cluster did',
    open: 'Open in the terminal',
    title: 'Quiz',
    answer: 'Show the answer',
    confirmedByKubernetes: (version: string) => `Confirmed on real Kubernetes ${version}`,
    confirmedByEngine: 'Confirmed by the simulator alone',
    proved: (branches: number) =>
      branches === 1
        ? 'Checked by running it on the simulator.'
        : `Checked on the simulator, in all ${branches} ways that its ties can fall.`,
    /** The stand-ins for a node among a pod's places. */
    places: { Pending: 'No node: it stays Pending', Gone: 'No node: it is gone' } as Record<string, string>,
    possible: (places: string) => `Over every tie, the pod can end up: ${places}.`,
    placed: (places: string) => `The pods end up: ${places}.`,
    took: (seconds: string) => `It took ${seconds} s on this cluster.`,
    none: 'nowhere',
    checking: 'Applying your manifest…',
    notLoaded: 'The cluster did not load. Check your connection, and try again.',
    wanted: (places: string) => `The goal: ${places}.`,
    shortcuts: {
      'node-name': 'Setting nodeName goes round the scheduler. Give the scheduler a pod that it can place.',
      'other-objects': 'Keep the same objects, with the same names, and change only what is in them.',
    },
  },
  lab: {
    kinds: { guided: 'Guided lab', exam: 'Exam task', incident: 'Incident' },
    start: 'Start the lab',
    resume: 'Continue the lab',
    finished: 'Solved',
    confirmed: (version: string) => `Solution confirmed on real Kubernetes ${version}`,
    notLoaded: 'The lab did not load. Check your connection, and reload the page.',
  },
  decision: {
    title: (pod: string) => `The scheduler’s verdicts on ${pod}`,
    rejected: 'Rejected',
    fits: 'Fits',
    chosen: 'Chosen',
    tied: 'Tied for best',
    score: (total: number) => `score ${total}`,
    passedOver: 'Passed over',
    usageSum: (cpu: number, memory: number, total: number) => `CPU ${cpu} + memory ${memory} = ${total}`,
    only: 'The only node that fits, so nothing is scored.',
    same: 'Every plugin scores the nodes that fit alike.',
  },
};

export type Words = typeof en;
export const strings = { en, ko, ja };
