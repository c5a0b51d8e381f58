import { HOUR } from '../../api/time.ts';
import { fail, type HostCommand, notSimulated } from '../host.ts';
import { parseInterval } from '../times.ts';

const MAX_DAYS = 3650;

export const sleep: HostCommand = async (args, host) => {
  const usage = (problem: string): number => fail(host, `sleep: ${problem}\nTry 'sleep --help' for more information.`);
  if (args.length === 0) return usage('missing operand');
  let total = 0;
  for (const arg of args) {
    const interval = parseInterval(arg);
    if (interval === undefined) return usage(`invalid time interval '${arg}'`);
    total += interval;
  }
  if (total > MAX_DAYS * 24 * HOUR) return notSimulated(host, `sleep: a wait of over ${MAX_DAYS} days`);
  await host.clock.waitUntil(() => false, total);
  return 0;
};
