import { fail, type HostCommand, notSimulated } from '../host.ts';

/** The learner is root already, so this only runs the command. */
export const sudo: HostCommand = async (args, host) => {
  if (args.length === 0) return fail(host, 'usage: sudo [-i | -s] [command [arg ...]]');
  const start = args.findIndex((arg) => !/^(-[isEHn]+|--)$/.test(arg));
  const command = start < 0 ? [] : args.slice(start);
  if (command[0]?.startsWith('-')) return notSimulated(host, `sudo ${command[0]}`);
  if (!/^(su( -)?( root)?|bash)?$/.test(command.join(' '))) return host.runCommand(command);
  if (host.stdin.length > 0) return host.runCommand(['bash']);
  await host.logIn(host.hostname);
  return 0;
};
