import { defineCommand } from '../command.ts';
import { globalOptionsText } from '../help.ts';

export const options = defineCommand({
  name: 'options',
  summary: 'List the flags that every command takes.',
  offline: true,
  run: ({ host }) => host.out(globalOptionsText()),
});
