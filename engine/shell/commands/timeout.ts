import type { Clock } from '../../kubectl/host.ts';
import { fail, type HostCommand, notSimulated } from '../host.ts';
import { parseInterval } from '../times.ts';

const [TIMED_OUT, BAD_USAGE] = [124, 125];

/** Replaces just-bash's `timeout`, which counts real time. The command may wait, and `-w` watch, until it is up. */
export const timeout: HostCommand = async ([interval = '', ...command], host) => {
  if (interval.startsWith('-')) return notSimulated(host, `timeout ${interval}`);
  if (command.length === 0) return fail(host, "Try 'timeout --help' for more information.", BAD_USAGE);
  const duration = parseInterval(interval);
  if (duration === undefined) return fail(host, `timeout: invalid time interval '${interval}'`, BAD_USAGE);
  if (duration === 0) return host.runCommand(command);
  const { sim } = host.cluster;
  const end = sim.now + duration;
  const expiry = new Error('timed out');
  let hasExpired = false;
  const clock: Clock = {
    isLive: true,
    waitUntil: async (done, limit) => {
      const left = end - sim.now;
      const isDone = await host.clock.waitUntil(done, Math.min(limit, left));
      if (isDone || limit <= left) return isDone;
      hasExpired = true;
      throw expiry;
    },
  };
  try {
    const status = await host.runCommand(command, clock);
    return hasExpired ? TIMED_OUT : status;
  } catch (error) {
    if (error !== expiry) throw error;
    return TIMED_OUT;
  }
};
