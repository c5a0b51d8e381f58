import { HOUR, MINUTE, SECOND } from '../../api/time.ts';
import { fail, type HostCommand, notSimulated } from '../host.ts';

const UNITS: Readonly<Record<string, number>> = { '': SECOND, s: SECOND, m: MINUTE, h: HOUR, d: 24 * HOUR };
const MAX_DAYS = 3650;

export const sleep: HostCommand = async (args, host) => {
  const usage = (problem: string): number => fail(host, `sleep: ${problem}\nTry 'sleep --help' for more information.`);
  if (args.length === 0) return usage('missing operand');
  let total = 0;
  for (const arg of args) {
    const [, amount, unit = ''] = /^(\d+\.?\d*|\.\d+|inf(?:inity)?)([smhd]?)$/.exec(arg) ?? [];
    if (amount === undefined) return usage(`invalid time interval '${arg}'`);
    total += Number(amount) * (UNITS[unit] ?? SECOND);
  }
  if (!(total <= MAX_DAYS * 24 * HOUR)) return notSimulated(host, `sleep: a wait of over ${MAX_DAYS} days`);
  await host.clock.waitUntil(() => false, Math.round(total));
  return 0;
};
