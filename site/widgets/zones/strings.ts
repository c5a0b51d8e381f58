import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const list = (names: readonly string[]): string => new Intl.ListFormat('en-GB').format(names);
const replicas = (count: number): string => (count === 1 ? '1 replica' : `${count} replicas`);

const en = {
  title: 'Replicas across zones',
  rule: 'Rule',
  rules: { none: 'No rule', anti: 'Anti-affinity', spread: 'Spread', honor: 'Spread + Honor' },
  replicas: 'Replicas',
  fewer: 'Remove a replica',
  more: 'Add a replica',
  ready: 'Ready',
  readyOf: (ready: number, wanted: number) => `${ready} of ${wanted}`,
  skew: 'Skew',
  noSkew: 'none',
  pending: 'Pending',
  nonePending: 'No replica is waiting',
  hidden: (count: number) => `+${count} more`,
  zone: (name: string) => `Zone ${name}`,
  notCounted: 'not counted',
  requested: (percent: number) => `${percent}% of its CPU is requested`,
  busy: 'busy',
  down: 'down',
  next: 'One more replica?',
  answers: {
    best: 'Best score',
    open: 'Allowed',
    skewed: 'Too skewed',
    taken: 'Has one',
    tainted: 'Tainted',
    refused: 'Refused',
    unknown: 'No answer',
  },
  lose: (zone: string) => `Lose zone ${zone}`,
  restore: (zone: string) => `Restore zone ${zone}`,
  status: {
    noDeployment: 'The Deployment web has been deleted. Choose a rule to create it again.',
    lost: (zones: string[], pods: number) =>
      `Losing ${zones.length === 1 ? 'zone' : 'zones'} ${list(zones)} took down ${pods === 0 ? 'no replica' : replicas(pods)}.`,
    ready: (ready: number, wanted: number) => `Ready: ${ready} of ${replicas(wanted)}.`,
    pending: (count: number) => `No node will take ${replicas(count)}.`,
    taken: (count: number) => `Anti-affinity allows one in each zone, which leaves ${replicas(count)} Pending.`,
    stillCounts: (zone: string, pods: number, count: number) =>
      `Zone ${zone} still counts, with ${pods}, so one more elsewhere would break maxSkew. That leaves ${replicas(count)} Pending.`,
    leftOut: 'Honor leaves unreachable nodes out of the count, so all the replicas now run elsewhere.',
    recovered: 'All the replicas now run elsewhere.',
    uneven:
      'With no rule, spreading is only one score among several. Free room can outweigh it, and the zones are uneven.',
    evenByLuck: 'The zones are even this time, but no rule guarantees it.',
    apart: 'Anti-affinity keeps each replica in a zone of its own.',
    even: 'maxSkew is 1, so a new replica may go only to a zone with the fewest.',
    notRestored: (skew: number) =>
      `The skew is ${skew}, more than maxSkew, yet nothing moves: the rule is checked only when a pod is scheduled.`,
  },
};

export type Words = typeof en;
export const strings = { en, ko, ja };
