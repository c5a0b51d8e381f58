import { quote } from '../../api/quote.ts';
import { defineCommand } from '../command.ts';
import { notSimulated, usageError } from '../errors.ts';

const OTHER_SHELLS = ['fish', 'powershell', 'zsh'];

export const completion = defineCommand({
  name: 'completion',
  summary: 'Print the script that sets up Tab completion. Here completion is always on.',
  usage: 'SHELL',
  offline: true,
  run(call) {
    const [shell, extra] = call.args;
    if (shell === undefined) throw usageError(call, 'Shell not specified.');
    if (extra !== undefined) throw usageError(call, 'Too many arguments. Expected only the shell type.');
    if (OTHER_SHELLS.includes(shell)) throw notSimulated(`completion for ${shell}`);
    if (shell !== 'bash') throw usageError(call, `Unsupported shell type ${quote(shell)}.`);
    call.host.out('# This terminal always completes kubectl and k. On a real machine, a long script stands here.\n');
  },
});
