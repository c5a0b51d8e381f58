import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const en = {
  title: 'A pod that wants too much',
  fault: (pod: string) => `What ${pod} does`,
  faults: { memory: 'Leaks memory', cpu: 'Wants 3 CPUs' },
  limit: 'Limit',
  priority: 'High priority',
  next: 'Next event',
  restarts: (count: number) => (count === 1 ? '1 restart' : `${count} restarts`),
  throttled: 'Throttled',
  noTaint: 'No pressure, and no taint',
  chart: {
    title: { memory: (pod: string) => `Memory of ${pod}`, cpu: (pod: string) => `CPU of ${pod}` },
    limit: 'its limit',
    room: { memory: 'node runs short', cpu: 'all that is spare' },
  },
  ranking: {
    question: 'Who would be evicted first?',
    answer: (time: string) => `The kubelet’s ranking at ${time}`,
    pod: 'Pod',
    isOver: 'Over its request?',
    priority: 'Priority',
    excess: 'Over by',
    yes: 'Yes',
    no: 'No',
    pick: (pod: string) => `Pick ${pod}`,
  },
  status: {
    failed: (error: string) => `Refused. ${error}`,
    missing: (name: string) => `${name} is missing. Reset to bring it back.`,
    idle: (pod: string, status: string) => `${pod} is not running yet: ${status}.`,
    towardsLimit: (pod: string, limit: string) => `${pod} is leaking towards its limit of ${limit}.`,
    unlimited: (pod: string) => `${pod} is leaking, with no limit to stop it. Pick the pod that will be evicted first.`,
    throttled: (pod: string, limit: string) =>
      `${pod} is throttled at its limit of ${limit}. It runs slowly, and however long you wait, nothing is killed.`,
    crowding: (pod: string, usage: string) =>
      `${pod} gets ${usage} CPU, which is all that is spare. A busy CPU is shared out, so nothing is killed or evicted.`,
    killed: (pod: string) => `${pod} ran out of memory, so the kernel killed its container: OOMKilled, exit code 137.`,
    backOff: (pod: string) =>
      `${pod} is in CrashLoopBackOff. The kubelet waits before it restarts the container, twice as long each time, up to five minutes.`,
    restarted: (pod: string) =>
      `The kubelet restarted the container of ${pod}, in the same pod on the same node. The leak begins again.`,
    right: 'You were right.',
    wrong: (pod: string) => `You picked ${pod}.`,
    evicted: (pod: string) => `The node ran short of memory, and the kubelet evicted ${pod}.`,
    because: {
      last: 'No other pod was left to take.',
      onlyOneOver: 'It was the only pod over its request.',
      priority: (other: string) => `Like ${other} it was over its request, and its priority is lower.`,
      excess: (other: string, own: string, theirs: string) =>
        `It was ${own} over its request, and ${other}, of the same priority, only ${theirs}.`,
      noneOver: 'No pod was over its request, so the lowest priority went first, and then the least to spare.',
    },
    relieved:
      'Memory has not been short for five minutes, so the condition and the taint are gone. Evicted pods stay dead.',
  },
};

export type Words = typeof en;
export const strings = { en, ko, ja };
