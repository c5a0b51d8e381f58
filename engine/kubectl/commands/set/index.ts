import { defineCommand } from '../../command.ts';
import { setEnv } from './env.ts';
import { setImage } from './image.ts';
import { setResources } from './resources.ts';
import { setSelector } from './selector.ts';
import { setServiceAccount } from './service-account.ts';

export const set = defineCommand({
  name: 'set',
  summary: 'Change a pod, a pod template or the selector of a Service.',
  subcommands: [setEnv, setImage, setResources, setSelector, setServiceAccount],
});
