import type { Requirement } from '#engine/api/types/index.ts';
import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const show = (value: string): string => value || '""';
const anyOf = (values: readonly string[] = []): string => values.map(show).join(' or ');
const noneOf = (values: readonly string[] = []): string =>
  `${values.length > 1 ? 'neither' : 'not'} ${values.map(show).join(' nor ')}`;

const en = {
  title: 'Type a selector',
  lookAt: 'Look at',
  resources: { pods: 'pods', nodes: 'nodes' },
  selector: 'Selector (after -l)',
  run: 'Run',
  suggestions: 'Or try one of these',
  label: (pod: string, label: string) => `Label ${pod} ${label}`,
  reads: 'It means',
  and: 'AND',
  anything: 'any labels, or none',
  meaning: ({ key, operator, values }: Requirement) =>
    ({
      In: `${key} is ${anyOf(values)}`,
      NotIn: `${key} is missing, or is ${noneOf(values)}`,
      Exists: `there is a label ${key}`,
      DoesNotExist: `there is no label ${key}`,
      Gt: `${key} is an integer above ${anyOf(values)}`,
      Lt: `${key} is an integer below ${anyOf(values)}`,
    })[operator],
  reason: ({ key, operator, values }: Requirement, value: string | undefined, holds: boolean) => {
    if (value === undefined) return `no ${key} label`;
    const fact = `${key} is ${show(value)}`;
    const not = holds ? '' : 'not ';
    return {
      In: holds ? fact : `${fact}, ${noneOf(values)}`,
      NotIn: holds ? `${fact}, ${noneOf(values)}` : fact,
      Exists: `has the key ${key}`,
      DoesNotExist: `has the key ${key}`,
      Gt: `${fact}, ${not}above ${anyOf(values)}`,
      Lt: `${fact}, ${not}below ${anyOf(values)}`,
    }[operator];
  },
  match: 'Match',
  noMatch: 'No match',
  holds: 'Passes:',
  fails: 'Fails:',
  builtIn: (count: number) => `+${count} built in`,
  more: (count: number) => `and ${count} more`,
  count: (matches: number, all: number, resource: string) => `The selector picks ${matches} of ${all} ${resource}.`,
  missingKey: (name: string, key: string) =>
    `It includes ${name}, which has no ${key} label: a missing key passes != and notin.`,
  comma: 'The comma means AND: one failed requirement is enough to leave an object out.',
  empty: 'An empty selector has no requirement to fail.',
  refused: 'kubectl returned an error, so nothing was selected.',
};

export type Words = typeof en;
export const strings = { en, ko, ja };
