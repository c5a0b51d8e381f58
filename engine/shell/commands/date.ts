import { SECOND } from '../../api/time.ts';
import { type HostCommand, notSimulated } from '../host.ts';
import { relativeTime } from '../times.ts';

/** just-bash's `date`, told the virtual time. */
export const date: HostCommand = async (args, host) => {
  const others = args.flatMap((arg) => /^(-d|--date)=?(.+)$/.exec(arg)?.slice(1) ?? [arg]);
  const at = others.findIndex((arg) => arg === '-d' || arg === '--date');
  const wanted = at < 0 ? 'now' : (others.splice(at, 2)[1] ?? '');
  const time = relativeTime(wanted, host.cluster.sim.now);
  if (time === undefined && !/^@|\d{4}/.test(wanted)) return notSimulated(host, `date -d '${wanted}'`);
  const absolute = time === undefined ? wanted : `@${Math.floor(time / SECOND)}`;
  const { stdout, stderr, exitCode } = await host.runOriginal(['-u', '-d', absolute, ...others]);
  host.out(stdout);
  host.err(stderr);
  return exitCode;
};
