// Small commands that an interactive shell on a node has.
import { fail, type HostCommand, notSimulated } from '../host.ts';

/** The terminal scrolls, so a pager prints everything, as the real ones do into a pipe. */
const pager: HostCommand = (args, host) => host.runCommand(['cat', ...args.filter((arg) => !/^[-+]./.test(arg))]);

/** These change how a command buffers or hangs up, which has no meaning here. */
const prefix: HostCommand = (args, host) =>
  host.runCommand(args.slice(args.findIndex((arg) => !/^(-.*|L|\d+)$/.test(arg))));

const history: HostCommand = async ([count, ...more], host) => {
  if (count?.startsWith('-')) return notSimulated(host, `history ${count}`);
  if (more.length > 0) return fail(host, 'bash: history: too many arguments');
  if (count && !/^\d+$/.test(count)) return fail(host, `bash: history: ${count}: numeric argument required`);
  const lines = host.history.map((line, at) => `${String(at + 1).padStart(5)}  ${line}\n`);
  host.out(lines.slice(Math.max(0, lines.length - Number(count ?? lines.length))).join(''));
  return 0;
};

export const HABITS: Readonly<Record<string, HostCommand>> = {
  history,
  less: pager,
  ll: (args, host) => host.runCommand(['ls', '-alF', ...args]),
  more: pager,
  nohup: prefix,
  stdbuf: prefix,
};
