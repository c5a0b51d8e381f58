import { defineCommand } from '../../command.ts';
import { topNode } from './node.ts';
import { topPod } from './pod.ts';

export const top = defineCommand({
  name: 'top',
  summary: 'Show the CPU and memory that nodes or pods use. The figures are made up.',
  subcommands: [topNode, topPod],
});
