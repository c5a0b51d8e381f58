import { quote } from '../../api/quote.ts';
import type { Draft } from '../../api/types/index.ts';
import { defineCommand, type Invocation } from '../command.ts';
import { KubectlError, usageError } from '../errors.ts';
import { createGenerated, GENERATOR_FLAGS } from '../generators/generate.ts';
import { OVERRIDE_FLAGS, withOverrides } from '../generators/overrides.ts';
import { parseInteger, parseLabels, splitPair } from '../generators/values.ts';
import { dryRunOf, resultPrinter } from '../output.ts';

const FLAGS = {
  ...GENERATOR_FLAGS,
  ...OVERRIDE_FLAGS,
  image: { type: 'string', help: "The container's image." },
  'image-pull-policy': { type: 'string', help: 'Always, IfNotPresent or Never.' },
  labels: { type: 'string', short: 'l', help: 'Labels such as a=b,c=d, in place of run=NAME.' },
  annotations: { type: 'array', help: 'An annotation, as KEY=VALUE.' },
  env: { type: 'array', help: 'An environment variable, as NAME=VALUE.' },
  port: { type: 'string', help: 'The port that the container listens on.' },
  restart: { type: 'string', default: 'Always', help: 'The restart policy: Always, OnFailure or Never.' },
  command: { type: 'boolean', help: "Use what follows -- as the container's command, not as its arguments." },
  privileged: { type: 'boolean', help: 'Make the container privileged.' },
  expose: { type: 'boolean', help: 'Also create a Service for --port.' },
  rm: { type: 'boolean', help: 'Delete the pod when it exits. It needs an attached terminal, which is not simulated.' },
} as const;

type Call = Invocation<typeof FLAGS>;

const HOST = /(?:[a-z\d](?:[a-z\d.-]*[a-z\d])?|\[[a-f\d:]+\])(?::\d+)?/i;
const PATH_COMPONENT = /^[a-z\d]+(?:(?:[._]|__|-+)[a-z\d]+)*$/;

function isImageReference(image: string): boolean {
  const name = image.replace(/@[a-z][\w+.-]*:[\da-f]{32,}$/i, '').replace(/:\w[\w.-]{0,127}$/, '');
  const components = name.split('/');
  if (components.length > 1 && HOST.exec(name)?.[0] === components[0]) components.shift();
  return components.every((component) => PATH_COMPONENT.test(component));
}

function checkFlags(call: Call): void {
  const { image, restart, 'image-pull-policy': pullPolicy, ...flags } = call.flags;
  if (!call.given.has('image')) throw new KubectlError('required flag(s) "image" not set');
  if (call.args.length === 0 || call.dashAt === 0) throw usageError(call, 'NAME is required for run');
  if (!image) throw new KubectlError('--image is required');
  if (!isImageReference(image)) throw new KubectlError(`Invalid image name ${quote(image)}: invalid reference format`);
  if (flags.expose && !flags.port) throw usageError(call, '--port must be set when exposing a service');
  if (!['', 'Always', 'OnFailure', 'Never'].includes(restart))
    throw usageError(call, `invalid restart policy: ${restart}`);
  if (flags.rm) throw usageError(call, '--rm should only be used for attached containers');
  if (!['', 'Always', 'IfNotPresent', 'Never'].includes(pullPolicy)) {
    throw usageError(call, `invalid image pull policy: ${pullPolicy}`);
  }
}

function parseEnv(text: string): { name: string; value: string } {
  const [name = '', value = ''] = splitPair(text) ?? [];
  if (!/^[-._a-z][-.\w]*$/i.test(name)) throw new KubectlError(`invalid env: ${text}`);
  return { name, value };
}

function parseAnnotation(text: string): [string, string] {
  const pair = splitPair(text);
  if (!pair) throw new KubectlError(`invalid annotations format: ${text}`);
  return pair;
}

function generatePod({ flags, args: [name = '', ...words] }: Call): Draft<'Pod'> {
  const container = {
    name,
    image: flags.image,
    imagePullPolicy: flags['image-pull-policy'],
    [flags.command ? 'command' : 'args']: words,
    env: flags.env.map(parseEnv),
    ports: flags.port ? [{ containerPort: parseInteger(flags.port) }] : [],
    securityContext: flags.privileged ? { privileged: true } : undefined,
  };
  return {
    kind: 'Pod',
    metadata: {
      name,
      labels: flags.labels ? parseLabels(flags.labels) : { run: name },
      annotations: Object.fromEntries(flags.annotations.map(parseAnnotation)),
    },
    spec: { containers: [container], dnsPolicy: 'ClusterFirst', restartPolicy: flags.restart || 'Always' },
  } as Draft<'Pod'>;
}

function generateService({ flags }: Call, { metadata }: Draft<'Pod'>): Draft<'Service'> {
  const port = parseInteger(flags.port);
  return {
    kind: 'Service',
    metadata: { name: metadata?.name, labels: flags.labels ? metadata?.labels : undefined },
    spec: { selector: metadata?.labels, ports: [{ port, protocol: 'TCP', targetPort: port }] },
  };
}

export const run = defineCommand({
  name: 'run',
  summary: 'Create a pod that runs one image.',
  usage: 'NAME --image=IMAGE [--command] [-- ARG...]',
  flags: FLAGS,
  async run(call) {
    const print = await resultPrinter(call);
    checkFlags(call);
    const draft = generatePod(call);
    const pod = createGenerated(call, withOverrides<'Pod'>(draft, call.flags));
    if (call.flags.expose) {
      try {
        print(createGenerated(call, generateService(call, draft)), 'created');
        if (call.flags.output === 'yaml' && dryRunOf(call) === 'client') call.host.out('---\n');
      } catch (error) {
        call.fail(error);
      }
    }
    print(pod, 'created');
  },
});
