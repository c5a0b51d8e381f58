import { patternRule } from '../../../api/names.ts';
import { quote } from '../../../api/quote.ts';
import type { Container } from '../../../api/types/index.ts';
import { defineCommand } from '../../command.ts';
import { SELECTOR_FLAG } from '../../common-flags.ts';
import { KubectlError, notSimulated } from '../../errors.ts';
import { readChanges, requireResources, splitChanges } from '../../updating.ts';
import {
  CONTAINERS_FLAG,
  chosenObjects,
  containersMatching,
  editPodSpecs,
  resourceName,
  SET_FLAGS,
} from './pod-spec.ts';

type EnvVar = NonNullable<Container['env']>[number];

const envNameErrors = patternRule(
  '[-._a-zA-Z][-._a-zA-Z0-9]*',
  "a valid environment variable name must consist of alphabetic characters, digits, '_', '-', or '.', and must not start with a digit",
  'my.env-name',
  'MY_ENV.NAME',
  'MyEnvName1',
);

function checkSpec(spec: string): void {
  if (spec === '-') throw notSimulated('reading variables from standard input');
  const [name = '', value] = spec.split('=');
  if (value === undefined && !spec.endsWith('-')) throw new KubectlError(`unknown environment variable: ${spec}`);
  const errors = value === undefined ? [] : envNameErrors(name);
  if (errors.length > 0) throw new KubectlError(`${quote(name)} is not a valid key name: ${errors.join(';')}`);
}

function listLine({ name, value = '', valueFrom }: EnvVar): string {
  if (!valueFrom) return `${name}=${value}\n`;
  const { configMapKeyRef: map, secretKeyRef: secret, fieldRef: field, resourceFieldRef: resource } = valueFrom;
  const source =
    (map && `configmap ${map.name}, key ${map.key}`) ??
    (secret && `secret ${secret.name}, key ${secret.key}`) ??
    (field && `field path ${field.fieldPath}`) ??
    `resource field ${resource?.containerName ? `${resource.containerName}/` : ''}${resource?.resource}`;
  return `# ${name} from ${source}\n`;
}

/** A variable that is set again keeps its place. */
function updated(env: EnvVar[], set: ReadonlyMap<string, string>, remove: readonly string[]): EnvVar[] {
  const variables = new Map(env.map((variable) => [variable.name, variable]));
  for (const [name, value] of set) variables.set(name, { name, value: value || undefined });
  return [...variables.values()].filter(({ name }) => !remove.includes(name));
}

export const setEnv = defineCommand({
  name: 'env',
  summary: 'Set environment variables with KEY=VALUE, and remove them with KEY-.',
  usage: '(TYPE/NAME | -f FILE) KEY=VALUE...',
  flags: {
    ...SET_FLAGS,
    ...SELECTOR_FLAG,
    ...CONTAINERS_FLAG,
    env: { type: 'array', short: 'e', help: 'A variable to set, as KEY=VALUE.' },
    list: { type: 'boolean', help: 'Print the variables, and change nothing.' },
    overwrite: { type: 'boolean', default: true, help: 'Allow a variable that has a value to take another.' },
  },
  async run(call) {
    const { flags, host } = call;
    const { resources, changes } = splitChanges(call.args, 'environment', (arg) => /=|-$/.test(arg));
    requireResources(resources, flags);
    if (flags.list && flags.output) throw new KubectlError('--list and --output may not be specified together');
    const specs = [...flags.env, ...changes];
    specs.forEach(checkSpec);
    const { set, remove } = readChanges(specs);
    if (remove.some((name) => set.has(name))) {
      throw new KubectlError('can not both modify and remove the same environment variable in the same command');
    }
    await editPodSpecs(call, (await chosenObjects(call, resources)) ?? [], {
      operation: 'env updated',
      refusal: 'failed to patch env update to pod template:',
      edit(containers, owner) {
        const { kind, metadata } = owner;
        const chosen = containersMatching(containers, flags.containers);
        if (chosen.length === 0) {
          call.warn(`${kind}/${metadata.name} does not have any containers matching ${quote(flags.containers)}`);
        }
        for (const container of chosen) {
          const clash = container.env?.find(({ name, value = '' }) => (set.get(name) ?? value) !== value);
          if (clash && !flags.overwrite) {
            throw new KubectlError(
              `${resourceName(owner)} '${clash.name}' already has a value (${clash.value ?? ''}), and --overwrite is false`,
            );
          }
          const env = updated(container.env ?? [], set, remove);
          if (flags.list)
            host.out(`# ${kind} ${metadata.name}, container ${container.name}\n${env.map(listLine).join('')}`);
          else container.env = env.length > 0 ? env : undefined;
        }
      },
    });
  },
});
