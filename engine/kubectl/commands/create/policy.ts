import { compareStrings } from '../../../api/objects.ts';
import { parseSelector, SelectorError } from '../../../api/selector-syntax.ts';
import type { Draft, LabelSelector, Requirement } from '../../../api/types/index.ts';
import { KubectlError } from '../../errors.ts';
import { parseIntOrString } from '../../generators/values.ts';
import { defineGenerator } from './generator.ts';

export const priorityClass = defineGenerator({
  name: 'priorityclass',
  aliases: ['pc'],
  summary: 'Create a PriorityClass.',
  usage: 'NAME --value=VALUE',
  flags: {
    value: { type: 'int', help: 'The priority of pods in the class.' },
    'global-default': { type: 'boolean', help: 'Give this priority to pods that name no class.' },
    description: { type: 'string', help: 'When the class should be used.' },
    'preemption-policy': { type: 'string', default: 'PreemptLowerPriority', help: 'PreemptLowerPriority or Never.' },
  },
  failureNoun: 'priorityclass',
  generate: ({ flags }, name) =>
    ({
      kind: 'PriorityClass',
      metadata: { name },
      value: flags.value,
      globalDefault: flags['global-default'],
      description: flags.description,
      preemptionPolicy: flags['preemption-policy'],
    }) as Draft<'PriorityClass'>,
});

function parseLimit(text: string): string[] {
  const pair = text.split('=');
  if (pair.length !== 2) throw new KubectlError(`Invalid argument syntax ${text}, expected <resource>=<value>`);
  return pair;
}

export const quota = defineGenerator({
  name: 'quota',
  aliases: ['resourcequota'],
  summary: 'Create a ResourceQuota.',
  usage: 'NAME [--hard=RESOURCE=QUANTITY,...]',
  flags: {
    hard: { type: 'string', help: 'The limits, such as cpu=2,memory=1Gi,pods=4.' },
    scopes: { type: 'string', help: 'Count only the pods in all of these scopes, such as BestEffort.' },
  },
  failureNoun: 'quota',
  generate({ flags }, name) {
    const hard = Object.fromEntries(flags.hard ? flags.hard.split(',').map(parseLimit) : []);
    const scopes = flags.scopes ? flags.scopes.split(',') : [];
    if (scopes.includes('')) throw new KubectlError('invalid resource quota scope ""');
    return { kind: 'ResourceQuota', metadata: { name }, spec: { hard, scopes } };
  },
});

function parseLabelSelector(text: string): LabelSelector {
  const labels: [string, string][] = [];
  const matchExpressions: Requirement[] = [];
  try {
    parseSelector(text);
  } catch (error) {
    if (!(error instanceof SelectorError)) throw error;
    throw new KubectlError(`couldn't parse the selector string "${text}": ${error.message}`);
  }
  // `a=b` and `a in (b)` parse alike and are stored differently, so each term's own spelling decides.
  for (const term of text.split(/,(?![^(]*\))/)) {
    if (term.includes('!=')) throw new KubectlError('"!=" is not a valid label selector operator');
    for (const { key, operator, values } of parseSelector(term)) {
      if (operator === 'Gt' || operator === 'Lt') {
        throw new KubectlError(`"${operator.toLowerCase()}" isn't supported in label selectors`);
      }
      if (term.includes('=')) labels.push([key, values?.[0] ?? '']);
      else matchExpressions.push({ key, operator, values: values?.toSorted(compareStrings) });
    }
  }
  matchExpressions.sort((a, b) => compareStrings(a.key, b.key));
  return { matchLabels: Object.fromEntries(labels), matchExpressions };
}

export const podDisruptionBudget = defineGenerator({
  name: 'poddisruptionbudget',
  aliases: ['pdb'],
  summary: 'Create a PodDisruptionBudget.',
  usage: 'NAME --selector=SELECTOR (--min-available=N | --max-unavailable=N)',
  flags: {
    selector: { type: 'string', help: 'The pods that the budget protects.' },
    'min-available': { type: 'string', help: 'The number or percentage that must stay available.' },
    'max-unavailable': { type: 'string', help: 'The number or percentage that may be unavailable.' },
  },
  failureNoun: 'poddisruptionbudgets',
  generate({ flags }, name) {
    const { selector, 'min-available': min, 'max-unavailable': max } = flags;
    if (!selector) throw new KubectlError('a selector must be specified');
    if (!min && !max) throw new KubectlError('one of min-available or max-unavailable must be specified');
    if (min && max) throw new KubectlError('min-available and max-unavailable cannot be both specified');
    if (!/^\d+%?$/.test(min || max)) {
      throw new KubectlError(`invalid format specified for ${min ? 'min-available' : 'max-unavailable'}`);
    }
    const bound = { [min ? 'minAvailable' : 'maxUnavailable']: parseIntOrString(min || max) };
    return {
      kind: 'PodDisruptionBudget',
      metadata: { name },
      spec: { selector: parseLabelSelector(selector), ...bound },
    };
  },
});
