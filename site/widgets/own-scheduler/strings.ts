import type { Fault } from '#engine/scheduler/decision.ts';
import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';
import type { Miss } from './trials.ts';

const fault = ({ line, message }: Fault): string => (line ? `Line ${line}: ${message}` : message);

function given({ figures }: Miss): string {
  const each = figures.map((figure, at) => `node0${at + 1} at "${figure.replace('/', '" + "')}"`);
  return each.length === 0 ? 'With no workers' : `With ${each.length === 1 ? 'only ' : ''}${each.join(', ')}`;
}

const en = {
  title: 'Your scheduler',
  code: 'Code',
  tabs: { mine: 'Mine', 'first-worker-wins': 'Bug 1', 'wants-two-workers': 'Bug 2', 'least-usage': 'Answer' },
  older: (number: number) => `Older ${number}`,
  original: 'Original',
  deploy: 'Deploy',
  editor: 'The scheduler’s code',
  loadFailed: 'The editor could not be loaded. Check your connection, and reload the page.',
  checklist: 'Checks',
  checks: {
    lowest: 'Lowest sum',
    one: 'One worker',
    none: 'No workers',
    broken: 'Broken is 100',
    notExcluded: 'Broken can win',
  },
  states: { untried: 'not tried', passed: 'passed', failed: 'failed' },
  notDeployed: 'This code is not deployed. Deploy it to run the checks. What you type is saved in this browser.',
  readOnly: 'This is the original, which cannot be edited. Switch it off to return to your version.',
  passed: 'All five checks pass. In each test cluster, this code does what the rule says.',
  missed: (miss: Miss) =>
    miss.fault
      ? `${given(miss)}, the code failed. ${fault(miss.fault)}`
      : `${given(miss)}, the code picked ${miss.picked.join(' or ') || 'nothing'}. The rule picks ${miss.wanted}.`,
  fault,
  refused: (cause: Fault) => `Not deployed. ${fault(cause)}`,
  pods: 'Pods',
  addOne: 'Add a pod',
  addBurst: 'Add six',
  wait: 'Wait 30 s',
  workers: 'Workers',
  count: (count: number): string => (count === 0 ? 'None' : count === 1 ? 'One' : 'Three'),
  breakReport: 'Broken report',
  cpu: 'CPU',
  memory: 'Mem',
  reported: (age: number | null) => (age === null ? 'No report' : `Sent ${age} s ago`),
  now: 'Now',
  absent: 'none',
  log: (pod: string | undefined) => (pod ? `console.log, for ${pod}` : 'console.log'),
  start: 'Deploy the code, then add a pod.',
  addAPod: 'my-scheduler is running. Add a pod for it to place.',
  unseen: (pod: string) => `${pod} is Pending: it asks for my-scheduler, which is not running. Deploy the code.`,
  pending: (pod: string, message: string) => `${pod} stays Pending: ${message}`,
  placed: (pod: string, node: string) => `my-scheduler bound ${pod} to ${node}.`,
  lag: (age: number, pods: number) =>
    `That worker’s report is ${age} s old, and knows nothing of the ${pods === 1 ? 'pod' : `${pods} pods`} bound since.`,
};

export type Words = typeof en;
export const strings = { en, ko, ja };
