import { PENDING } from '../placement.ts';
import type { FailureWords, Problems, Range, SpreadFault } from './problems.ts';

function range({ min, max }: Range): string {
  if (min === max) return String(min);
  if (max === undefined) return `at least ${min}`;
  return min === undefined ? `at most ${max}` : `${min} to ${max}`;
}

function spread({ by, broken }: SpreadFault): string {
  if ('maxSkew' in broken) return `a difference of at most ${broken.maxSkew} between the values of ${by}`;
  if ('domains' in broken) return `pods under ${range(broken.domains)} values of ${by}`;
  return `${range(broken.each)} of the pods for each value of ${by}`;
}

const tally = ({ counts }: SpreadFault): string =>
  Object.entries(counts)
    .map(([domain, count]) => `${count} in ${domain}`)
    .join(', ');
const value = (json: string | undefined): string => json ?? 'not set';
const place = (node: string): string => (node === PENDING ? 'Pending' : `on ${node}`);

function podState({ pod, status, message }: NonNullable<Problems['ready']['example']>, isUnready: boolean): string {
  if (message) return `${pod} is ${status}: ${message}`;
  return `${pod} is ${status}${isUnready && status === 'Running' ? ', but not ready' : ''}.`;
}

/** A failed check in English, for the page, `sim` and an author's errors. */
export const english: FailureWords = {
  problems: {
    missing: ({ object, status }) =>
      status ? `Expected ${object} to be live, but its status is ${status}.` : `Expected ${object}, but there is none.`,
    present: ({ object }) => `Expected ${object} to be gone, but it is still there.`,
    field: ({ object, path, expected, found }) =>
      `In ${object}, expected ${path} to have ${expected}, but it is ${value(found)}.`,
    bound: ({ object, path, atLeast, atMost, found }) => {
      const bounds = [atLeast && `at least ${atLeast}`, atMost && `at most ${atMost}`].filter(Boolean).join(' and ');
      return `In ${object}, expected ${path} to be ${bounds}, but it is ${value(found)}.`;
    },
    unwanted: ({ object, path, found }) => `In ${object}, expected ${path} not to have ${found}, but it does.`,
    changed: ({ object, path, expected, found }) =>
      `In ${object}, expected ${path} to stay as it was (${value(expected)}), but it is ${value(found)}.`,
    replaced: ({ object, status }) =>
      `Expected ${object} to be left in place, but it ${status ? `has ended: ${status}` : 'was deleted'}.`,
    deleted: ({ pod }) => `Expected ${pod} to be evicted, but it was deleted, which asks no budget.`,
    count: ({ pods, expected, found }) => `Of ${pods}, expected ${range(expected)}, but found ${found}.`,
    ready: ({ pods, expected, found, example }) =>
      `Of ${pods}, expected ${range(expected)} to be ready, but found ${found}.` +
      (example ? ` ${podState(example, found < (expected.min ?? 0))}` : ''),
    node: ({ pod, expected, found }) =>
      `Expected ${pod} to be ${expected.map(place).join(' or ')}, but it is ${place(found)}.`,
    spread: (fault) => `Expected ${spread(fault)}, but found ${tally(fault)}.`,
    bypassed: ({ pod, node }) => `Expected the scheduler to place ${pod}, but it was given ${node} directly.`,
    luck: ({ pod, node, other, spread: fault }) => {
      if (other === PENDING) return `${pod} is on ${node} for now, but made again it could stay Pending.`;
      const outcome = fault ? `, leaving ${tally(fault)}. Expected ${spread(fault)}.` : '.';
      return `That is luck. ${pod} is on ${node}, but nothing stops it going to ${other}${outcome}`;
    },
    file: ({ file, expected, found }) =>
      `Expected ${file} to hold ${expected === 1 ? 'the answer' : `the ${expected} answers`} and nothing else, but ` +
      (found === undefined
        ? 'there is no such file in the home folder.'
        : found
          ? `it holds: ${found}`
          : 'it is empty.'),
    command: ({ command, output }) => `Expected this to succeed: ${command}\n${output}`,
  },
  future: (problem) => `Tried on a copy of your cluster. ${problem}`,
  later: (problem, seconds) => `It holds now, but not after ${Math.round(seconds / 60)} minutes left alone. ${problem}`,
};
