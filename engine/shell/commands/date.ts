import { SECOND } from '../../api/time.ts';
import type { HostCommand } from '../host.ts';

/** just-bash's `date`, told the virtual time. */
export const date: HostCommand = async (args, host) => {
  const hasDate = args.some((arg) => /^(-u?d|--date)/.test(arg));
  const now = hasDate ? [] : ['-d', `@${Math.floor(host.cluster.sim.now / SECOND)}`];
  const { stdout, stderr, exitCode } = await host.runOriginal(['-u', ...now, ...args]);
  host.out(stdout);
  host.err(stderr);
  return exitCode;
};
