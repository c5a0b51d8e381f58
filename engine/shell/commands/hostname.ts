import { addressOf } from '../../kubelet/fleet.ts';
import { type HostCommand, notSimulated } from '../host.ts';

export const hostname: HostCommand = async (args, host) => {
  const machine = host.cluster.machines.get(host.hostname);
  if (machine && (args.join() === '-i' || args.join() === '-I')) host.out(`${addressOf(machine)}\n`);
  else if (args.every((arg) => arg === '-s' || arg === '-f')) host.out(`${host.hostname}\n`);
  else return notSimulated(host, `hostname ${args.join(' ')}`);
  return 0;
};
