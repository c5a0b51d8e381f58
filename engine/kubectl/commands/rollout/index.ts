import { defineCommand } from '../../command.ts';
import { pause, restart, resume } from './control.ts';
import { history, undo } from './history.ts';
import { status } from './status.ts';

export const rollout = defineCommand({
  name: 'rollout',
  summary: 'Follow and steer the rollout of a Deployment, DaemonSet or StatefulSet.',
  subcommands: [history, pause, restart, resume, status, undo],
});
