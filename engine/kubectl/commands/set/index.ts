import { defineCommand } from '../../command.ts';
import { setEnv } from './env.ts';
import { setImage } from './image.ts';
import { setResources } from './resources.ts';

export const set = defineCommand({
  name: 'set',
  summary: 'Change the containers of a pod or of a pod template.',
  subcommands: [setEnv, setImage, setResources],
});
