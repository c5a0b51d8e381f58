import { NAME_ALPHABET, randomString } from '../../../sim/random.ts';
import { KubectlError } from '../../errors.ts';
import { defineGenerator } from './generator.ts';

/** The image's last path element. One that needed cleaning gets a suffix, in case it now equals another. */
function containerName(image: string, seed: number): string {
  const name = image.replace(/^.*\//, '').replace(/[:@].*/, '');
  return /[_.]/.test(name) ? `${name.replace(/[_.]/g, '-')}-${randomString(seed, image, 5, NAME_ALPHABET)}` : name;
}

export const deployment = defineGenerator({
  name: 'deployment',
  aliases: ['deploy'],
  summary: 'Create a Deployment whose pods have the label app=NAME.',
  usage: 'NAME --image=IMAGE [-- COMMAND [ARG...]]',
  flags: {
    image: { type: 'list', help: 'An image to run. Each one becomes a container.' },
    replicas: { type: 'int', short: 'r', default: 1, help: 'How many pods to keep.' },
    port: { type: 'int', default: -1, help: 'The port that the first container listens on.' },
  },
  requiredFlag: 'image',
  failureNoun: 'deployment',
  generate({ flags, cluster }, name, command) {
    if (flags.image.length > 1 && command.length > 0) {
      throw new KubectlError('cannot specify multiple --image options and command');
    }
    const labels = { app: name };
    const containers = flags.image.map((image, index) => ({
      name: containerName(image, cluster.sim.seed),
      image,
      command,
      ports: index === 0 && flags.port >= 0 ? [{ containerPort: flags.port }] : [],
    }));
    return {
      kind: 'Deployment',
      metadata: { name, labels },
      spec: {
        replicas: flags.replicas,
        selector: { matchLabels: labels },
        template: { metadata: { labels }, spec: { containers } },
      },
    };
  },
});

export const job = defineGenerator({
  name: 'job',
  summary: 'Create a Job that runs one pod to completion.',
  usage: 'NAME --image=IMAGE [-- COMMAND [ARG...]]',
  flags: { image: { type: 'string', help: 'The image to run.' } },
  failureNoun: 'job',
  generate({ flags: { image } }, name, command) {
    if (!image) throw new KubectlError('either --image or --from must be specified');
    return {
      kind: 'Job',
      metadata: { name },
      spec: { template: { spec: { containers: [{ name, image, command }], restartPolicy: 'Never' } } },
    };
  },
});
