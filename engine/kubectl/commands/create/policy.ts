import type { Draft } from '../../../api/types/index.ts';
import { KubectlError } from '../../errors.ts';
import { parseLabelSelector } from '../../generators/label-selector.ts';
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
